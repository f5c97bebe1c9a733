; The installer's own words. NSIS has the rest in both languages.

!macro Text NAME ENGLISH CHINESE
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend

!insertmacro Text Summary "Match-3, Sokoban and collapse" "消消乐、推箱子和点点消"
!insertmacro Text Welcome \
    "Three puzzle games in one window: match-3, Sokoban and collapse.$\n$\nTercet ${VERSION} will be installed for you alone, and needs no administrator rights. If you have played before, your games and scores stay as they are.$\n$\nIt is free software under the MIT licence." \
    "一个窗口，三款益智游戏：消消乐、推箱子和点点消。$\n$\nTercet ${VERSION} 只为当前用户安装，不需要管理员权限。如果你以前玩过，进度和成绩都会保留。$\n$\n它是采用 MIT 许可证的自由软件。"
!insertmacro Text Game "Tercet, in the Start menu" "Tercet（加入“开始”菜单）"
!insertmacro Text DesktopIcon "An icon on the desktop" "桌面图标"
!insertmacro Text SokobanFiles "Open .sok, .xsb and .slc files" "打开 .sok、.xsb 和 .slc 文件"
!insertmacro Text PackType "Tercet level pack" "Tercet 关卡包"
!insertmacro Text ReplayType "Tercet replay" "Tercet 回放"
!insertmacro Text SokobanType "Sokoban levels" "推箱子关卡"
!insertmacro Text CloseTercet "Tercet is running. Close it, and then try again." "Tercet 正在运行。请先关闭它，然后重试。"
!insertmacro Text FolderNotWritable \
    "You may not write to $INSTDIR. Start again, and choose another folder." \
    "你没有写入 $INSTDIR 的权限。请重新运行安装程序，并选择其他文件夹。"
!insertmacro Text OldWindows \
    "Tercet needs Windows 10 or later, and may not start here. Install it all the same?" \
    "Tercet 需要 Windows 10 或更高版本，在这台电脑上可能无法启动。仍要安装吗？"
!insertmacro Text ProfileStays \
    "Tercet will be removed from this folder. Your games, scores and levels stay on this computer." \
    "将从以下文件夹中卸载 Tercet。你的进度、成绩和关卡会保留在这台电脑上。"
