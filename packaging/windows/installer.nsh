; Installs Tercet for one user, without administrator rights. It never touches the profile.
;
; /S installs silently, and /D=FOLDER, last and without quotes, names the folder. /DESKTOP adds an icon to the desktop,
; and /SOKOBAN has Tercet open .sok, .xsb and .slc files. An upgrade keeps the folder and the choices.

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tercet"

Name Tercet
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Tercet ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tercet"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include filetypes.nsh

!define MUI_ICON "${PACKAGING}/icons/tercet.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PACKAGING}/icons/welcome.bmp"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\tercet.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ProfileStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS picks the language of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!include /CHARSET=UTF8 texts.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Tercet
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Tercet Setup"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey LegalCopyright "${PUBLISHER}, under the MIT licence"

; Ends with status 2, and nothing changed.
!macro Refuse TEXT
    MessageBox MB_ICONSTOP "${TEXT}" /SD IDOK
    SetErrorLevel 2
    Quit
!macroend

; Windows does not let anybody write to a program that is running.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        FileClose $0
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseTercet)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Var EarlierFolder

; The earlier version's own uninstaller knows which files it had.
Function RemoveEarlierVersion
    ${If} $EarlierFolder != ""
    ${AndIf} ${FileExists} "$EarlierFolder\uninstall.exe"
        !insertmacro WaitUntilClosed "$EarlierFolder\tercet.exe"
        !insertmacro WaitUntilClosed "$EarlierFolder\tercet-cli.exe"
        ; With _?= it runs where it is, and can be waited for.
        ExecWait '"$EarlierFolder\uninstall.exe" /S _?=$EarlierFolder'
        Delete "$EarlierFolder\uninstall.exe"
        RMDir $EarlierFolder
    ${EndIf}
FunctionEnd

Function RequireWritableFolder
    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        !insertmacro Refuse "$(FolderNotWritable)"
    ${EndIf}
    Delete $0
FunctionEnd

Section "$(Game)"
    SectionIn RO
    Call RequireWritableFolder
    !insertmacro WaitUntilClosed "$INSTDIR\tercet.exe"
    Call RemoveEarlierVersion

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller uninstall.exe
    CreateShortcut "$SMPROGRAMS\Tercet.lnk" "$INSTDIR\tercet.exe" "" "" 0 SW_SHOWNORMAL "" "$(Summary)"
    !insertmacro RegisterFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Tercet
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tercet.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section /o "$(DesktopIcon)" DesktopSection
    CreateShortcut "$DESKTOP\Tercet.lnk" "$INSTDIR\tercet.exe" "" "" 0 SW_SHOWNORMAL "" "$(Summary)"
SectionEnd

Section /o "$(SokobanFiles)" SokobanSection
    !insertmacro TakeSokobanFiles
SectionEnd

Section -Finish
    !insertmacro AnnounceFileTypes
SectionEnd

!macro SelectIfAsked OPTION SECTION
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "${OPTION}" $1
    ${IfNot} ${Errors}
        !insertmacro SelectSection ${SECTION}
    ${EndIf}
!macroend

Function .onInit
    ; Wine 8 calls itself Windows 7, and runs the game. So this only warns.
    ${IfNot} ${AtLeastWin10}
    ${AndIf} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONEXCLAMATION "$(OldWindows)" /SD IDOK IDCANCEL`
        Abort
    ${EndIf}

    ReadRegStr $EarlierFolder HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $EarlierFolder != ""
    ${AndIf} ${FileExists} "$DESKTOP\Tercet.lnk"
        !insertmacro SelectSection ${DesktopSection}
    ${EndIf}
    ReadRegStr $0 HKCU "${CLASSES}\.sok" ""
    ${If} $0 == Tercet.Sokoban
        !insertmacro SelectSection ${SokobanSection}
    ${EndIf}
    !insertmacro SelectIfAsked /DESKTOP ${DesktopSection}
    !insertmacro SelectIfAsked /SOKOBAN ${SokobanSection}
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "$INSTDIR\tercet.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\tercet-cli.exe"
    !insertmacro RemoveInstalledFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Tercet.lnk"
    Delete "$DESKTOP\Tercet.lnk"
    !insertmacro UnregisterFileTypes
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
