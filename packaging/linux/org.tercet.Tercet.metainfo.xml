<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tercet.Tercet</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Tercet</name>
  <summary>Match-3, Sokoban and collapse puzzles</summary>
  <summary xml:lang="zh_CN">消消乐、推箱子和点点消</summary>
  <developer_name>The Tercet project</developer_name>
  <description>
    <p>Tercet holds three puzzle games in one window, with over 700 levels, hints from a solver, unlimited undo, replays and a level editor.</p>
    <p xml:lang="zh_CN">Tercet 在一个窗口里集合了三款益智游戏，带有 700 多个关卡、求解器提示、无限撤销、回放和关卡编辑器。</p>
  </description>
  <launchable type="desktop-id">tercet.desktop</launchable>
  <provides>
    <binary>tercet</binary>
    <binary>tercet-cli</binary>
    <mediatype>application/x-tercet-pack</mediatype>
    <mediatype>application/x-tercet-replay</mediatype>
    <mediatype>application/x-sokoban</mediatype>
    <mediatype>application/x-sokoban-slc</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
