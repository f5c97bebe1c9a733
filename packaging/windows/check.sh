#!/usr/bin/env bash
# Tries the installer and the ZIP of package.sh under Wine, as a player would, and builds them if they are missing.
# It leaves screenshots in build/windows/screenshots.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
source "$root/packaging/windows/prefix.sh"
source "$root/packaging/windows/player.sh"

compgen -G "$root/build/dist/*-setup.exe" >/dev/null || "$root/packaging/windows/package.sh"
setup=$(ls "$root"/build/dist/*-setup.exe)
version=$(basename "$setup" | cut -d- -f2)
shots=$root/build/windows/screenshots
golden=$root/tests/golden
install_packages sound
mkdir -p "$shots"
start_wine 1920x1200
export PULSE_SERVER=unix:$scratch/sound
pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm \
    -L "module-native-protocol-unix socket=$scratch/sound auth-anonymous=1" -L "module-null-sink sink_name=speakers" 2>/dev/null &

user=$WINEPREFIX/drive_c/users/$USER
program=$user/AppData/Local/Programs/Tercet
profile=$user/AppData/Local/tercet
start_menu="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tercet.lnk"
uninstall_key='Microsoft\Windows\CurrentVersion\Uninstall\Tercet'
unzip -q "$root"/build/dist/*-windows.zip -d "$WINEPREFIX/drive_c/任意 folder"
unzipped=$(echo "$WINEPREFIX/drive_c/任意 folder"/*)
cd "$WINEPREFIX/drive_c"

# The same installer under a lower version, with a file that the present one does not have.
make_older_installer() {
    cp -r "$unzipped" "$scratch/older"
    touch "$scratch/older/obsolete.dll"
    (cd "$scratch/older" && find . -type f -printf 'Delete "$INSTDIR\\%P"\n' && find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR\\%P"\n') |
        tr / '\\' >"$scratch/removal.nsh"
    sed -e 's|@CPACK_PACKAGE_VERSION@|0.9.0|' -e "s|@CPACK_TERCET_PACKAGING@|$root/packaging|" \
        -e "s|@CPACK_TEMPORARY_DIRECTORY@|$scratch/older|" -e "s|^OutFile.*|OutFile $scratch/older.exe\nSetCompressor /FINAL zlib|" \
        -e "s|@CPACK_NSIS_DELETE_FILES@|!include $scratch/removal.nsh|" -e '/@CPACK_NSIS_DELETE_DIRECTORIES@/d' \
        "$root/packaging/windows/NSIS.template.in" >"$scratch/older.nsi"
    makensis -V1 "$scratch/older.nsi"
}

# The uninstaller goes on in a copy of itself, and the last thing that this removes is its key.
uninstall() {
    wine "$program/uninstall.exe" /S
    local try
    for try in {1..40}; do
        [ -n "$(registry "$uninstall_key" DisplayName)" ] || return 0
        sleep 0.5
    done
    return 1
}

is_heard() {
    timeout 3 parec -d speakers.monitor --format=s16le --latency-msec=20 |
        python3 -c 'import array, sys; sys.exit(max(array.array("h", sys.stdin.buffer.read()), default=0) < 100)'
    return "${PIPESTATUS[1]}"
}

ends_as_recorded() {
    local as_row='
import json, sys
for game in map(json.loads, sys.stdin):
    print(game["status"], game["moves"], game.get("score", game.get("pushes")), "|".join(game["board"]), sep="\t")'
    diff <(cut -f3- "$1") <(cd "$(dirname "$1")" && cli verify --json $(cut -f1 "$1") | python3 -c "$as_row")
}

echo "== Installing"
report "the installer succeeds" wine "$setup" /S
report "it has the files of the ZIP" diff -r --exclude=uninstall.exe "$unzipped" "$program"
report "there is an entry in the Start menu, and no desktop icon" test -f "$start_menu" -a ! -e "$user/Desktop/Tercet.lnk"
report "it opens .way and .tercet, and not .sok" \
    test "$(registry 'Classes\.way') $(registry 'Classes\.tercet') $(registry 'Classes\.sok')" = "Tercet.Replay Tercet.Pack "
report "the game is a windowed program" grep -q '(GUI)' <(file "$program/tercet.exe")
report "it carries its version" grep -q "FileVersion $version" <(strings -e l "$program/tercet.exe" | tr '\n' ' ')

echo "== Playing"
start_game
shoot home
report "there is music" is_heard
report "the game quits" quit_game
for mode in match3 sokoban collapse; do
    with_seed_of_its_win "$root/levels/$mode.tercet" >"$scratch/$mode.tercet"
    start_game "Z:$scratch/$mode.tercet"
    shoot "$mode"
    press $(keys_for $mode 1) sleep 5 key
    shoot "$mode-won"
    quit_game
    report "a level of $mode is won and scored" has_score "\"mode\": \"$mode\".*\"status\": \"won\""
done
report "the profile is in the user's folder" test -s "$profile/scores.sqlite"

echo "== A GBK file under a Chinese path"
mkdir "$user/推箱子 关卡"
printf '#########\r\n#@  $  .#\r\n#########\r\nTitle: 仓库番第一关：欢迎来到推箱子的世界\r\n' | iconv -t GBK >"$user/推箱子 关卡/第一关.sok"
gbk="C:\\users\\$USER\\推箱子 关卡\\第一关.sok"
report "a pipe gets UTF-8" grep -q 仓库番第一关 <(cli list "$gbk" 2>/dev/null)
report "a console shows it" grep -q 仓库番第一关 <(gbk=$gbk program=$program script -qec 'wine "$program/tercet-cli.exe" list "$gbk"' /dev/null)
start_game "$gbk"
press Right Right Right
quit_game
start_game "$gbk"
shoot gbk
press Right Right sleep 1 key
quit_game
report "a restart finds the game, and its win is scored" has_score '"title": "仓库番第一关.*"moves": 5,'

echo "== Archives"
report "a ZIP opens" test "$(cli list "Z:$root/tests/cases/pack.zip" | wc -l)" = 2
report "a gzip file opens" test "$(cli list "Z:$root/tests/cases/pack.xsb.gz" | wc -l)" = 2
report "Chinese names in a ZIP are kept" grep -q 第10关 <(cli list "Z:$root/tests/cases/archives/names.zip")
report "also those in GBK" grep -q 推箱子 <(cli list "Z:$root/tests/cases/archives/gbk-names.zip")

echo "== A double click while the game runs"
start_game "Z:$root/levels/sokoban.tercet" --level 2
read -r -a keys < <(keys_for sokoban 2)
press "${keys[@]:0:2}"
cli play "Z:$root/levels/collapse.tercet" --moves 3,1 --save "C:\\users\\$USER\\回放.way" >/dev/null
# Unlike Windows, Wine looks for a file's type only among those of the whole machine.
for key in .way Tercet.Replay; do wine reg copy {HKCU,HKLM}"\\Software\\Classes\\$key" /s /f >/dev/null; done
report "the second copy ends" timeout 20 wine start /wait "C:\\users\\$USER\\回放.way"
sleep 1
shoot second-file
report "one window has the second file" test "$(xdotool search --onlyvisible --name Tercet)" = "$window" -a \
    "$(xdotool getwindowname "$window")" = "Three Clicks – Tercet"
wine "$program/tercet.exe" "Z:$root/levels/sokoban.tercet" --level 2 2>/dev/null
xdotool sleep 1
press "${keys[@]:2}" sleep 1 key
before=$(contents "$program")
report "the installer refuses while the game runs" test "$(wine "$setup" /S; echo $?)" = 2 -a "$(contents "$program")" = "$before"
quit_game
report "the first game went on where it was" test "$(cli scores --json | grep -c '"mode": "sokoban".*"status": "won"')" = 3

echo "== Files from Linux"
for table in "$golden"/results.tsv "$golden"/*/results.tsv; do
    report "the golden replays of ${table#"$root"/} end as recorded" ends_as_recorded "$table"
done
report "* stands for the files that match" test "$(cli verify --json "Z:$golden/*.way" | wc -l)" = "$(ls "$golden"/*.way | wc -l)"
cp -r "$golden/profile-1" "$user/档案"
linux=(--profile "C:\\users\\$USER\\档案")
start_game "${linux[@]}"
shoot linux-profile
quit_game
report "a profile from Linux opens without complaint" test -z "$(grep '^tercet:' "$scratch/said"; find "$user/档案" -name '*.damaged')"
report "it has its scores" test "$(cli scores --json "${linux[@]}" | wc -l)" = 4
report "an exported one is imported" grep -q '"games": 5' <(cli import-profile --json "Z:$golden/version-1.tercet-profile" --profile 导入)

echo "== Chinese, and larger screens"
localedef -i zh_CN -f UTF-8 "$scratch/zh_CN.UTF-8"
for dots in 120 144; do
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $dots /f >/dev/null
    LOCPATH=$scratch LANG=zh_CN.UTF-8 start_game "Z:$root/levels/match3.tercet" --level 16 --profile "C:\\$dots"
    press sleep 1 key
    shoot "chinese-$((dots * 100 / 96))"
    report "at $((dots * 100 / 96))% the window is Chinese" grep -q -P '\p{Han}' <(xdotool getwindowname "$window")
    report "and larger" test "$(xdotool getwindowgeometry --shell "$window" | sed -n 's/WIDTH=//p')" -ge $((1280 * dots / 96 - 30))
    quit_game
done
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 96 /f >/dev/null
LOCPATH=$scratch LANG=zh_CN.UTF-8 wine "$setup" &
report "the installer speaks Chinese" await_window 'Tercet 安装'
shoot installer-chinese
xdotool key Return sleep 1
shoot installer-choices
kill $!

echo "== Uninstalling"
played=$(contents "$profile")
report "the uninstaller succeeds" uninstall
report "the program and its entry are gone" test ! -e "$program" -a ! -e "$start_menu"
report "so are its file types" test -z "$(registry 'Classes\.way')$(registry 'Classes\Tercet.Replay')"
report "the profile is untouched" test "$(contents "$profile")" = "$played"

echo "== Upgrading"
make_older_installer
wine reg add 'HKCU\Software\Classes\.sok' /ve /d Another.Sokoban /f >/dev/null
program="$WINEPREFIX/drive_c/游戏/Tercet"
wine "$scratch/older.exe" /S /DESKTOP /SOKOBAN '/D=C:\游戏\Tercet'
report "an older version is installed" test "$(registry "$uninstall_key" DisplayVersion)" = 0.9.0 -a -e "$program/obsolete.dll"
touch "$program/mine.txt"
report "the upgrade succeeds" wine "$setup" /S
report "it keeps the folder, and leaves no old file" diff -r --exclude={uninstall.exe,mine.txt} "$unzipped" "$program"
report "it keeps the choices" test -f "$user/Desktop/Tercet.lnk" -a "$(registry 'Classes\.sok')" = Tercet.Sokoban
report "it has the new version" test "$(registry "$uninstall_key" DisplayVersion)" = "$version"
report "it finds the scores" has_score 仓库番第一关
uninstall
report "uninstalling leaves only the player's own file" test "$(ls "$program")" = mine.txt -a ! -e "$user/Desktop/Tercet.lnk"
report "and gives .sok back" test "$(registry 'Classes\.sok') $(registry 'Classes\.xsb')" = "Another.Sokoban "

echo "== The ZIP"
program=$unzipped
report "it shares the user's profile" has_score 仓库番第一关
mkdir "$program/profile"
start_game "Z:$root/levels/sokoban.tercet"
press $(keys_for sokoban 1) sleep 1 key
quit_game
report "with a folder named profile, it keeps its own" test -s "$program/profile/scores.sqlite" -a "$(cli scores --json | wc -l)" = 1
report "and leaves the user's alone" test "$(contents "$profile")" = "$played"

echo "$failures failed. The screenshots are in ${shots#"$root"/}."
exit $((failures > 0))
