; Which files Tercet opens. An ending leads to a file type, and the type to the command.

!define CLASSES "Software\Classes"

!macro AddType TYPE NAME
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${NAME}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\tercet.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\tercet.exe" "%1"'
!macroend

; Lists Tercet under "Open with".
!macro OfferEnding ENDING TYPE
    WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" ${TYPE} ""
!macroend

; Has a double click open Tercet, and notes which program it opened before.
!macro TakeEnding ENDING TYPE
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ${If} $0 != ${TYPE}
        WriteRegStr HKCU "${CLASSES}\${ENDING}" TypeBeforeTercet $0
        WriteRegStr HKCU "${CLASSES}\${ENDING}" "" ${TYPE}
    ${EndIf}
!macroend

; Undoes both. An ending that another program has taken since stays with that.
!macro ReleaseEnding ENDING TYPE
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${ENDING}" TypeBeforeTercet
    ${If} $0 == ${TYPE}
        ${If} $1 == ""
            DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
        ${Else}
            WriteRegStr HKCU "${CLASSES}\${ENDING}" "" $1
        ${EndIf}
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\${ENDING}" TypeBeforeTercet
    DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" ${TYPE}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}"
!macroend

!macro ForOwnEndings ACTION
    !insertmacro ${ACTION} .tercet Tercet.Pack
    !insertmacro ${ACTION} .way Tercet.Replay
!macroend

!macro ForSokobanEndings ACTION
    !insertmacro ${ACTION} .sok Tercet.Sokoban
    !insertmacro ${ACTION} .xsb Tercet.Sokoban
    !insertmacro ${ACTION} .slc Tercet.Sokoban
!macroend

!macro RegisterFileTypes
    !insertmacro AddType Tercet.Pack "$(PackType)"
    !insertmacro AddType Tercet.Replay "$(ReplayType)"
    !insertmacro AddType Tercet.Sokoban "$(SokobanType)"
    !insertmacro ForOwnEndings OfferEnding
    !insertmacro ForOwnEndings TakeEnding
    !insertmacro ForSokobanEndings OfferEnding
!macroend

!macro TakeSokobanFiles
    !insertmacro ForSokobanEndings TakeEnding
!macroend

!macro UnregisterFileTypes
    !insertmacro ForOwnEndings ReleaseEnding
    !insertmacro ForSokobanEndings ReleaseEnding
    DeleteRegKey HKCU "${CLASSES}\Tercet.Pack"
    DeleteRegKey HKCU "${CLASSES}\Tercet.Replay"
    DeleteRegKey HKCU "${CLASSES}\Tercet.Sokoban"
!macroend

; Explorer shows the new icons at once. The number is SHCNE_ASSOCCHANGED.
!macro AnnounceFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend
