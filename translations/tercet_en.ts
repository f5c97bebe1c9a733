<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Collapse</name>
    <message numerus="yes">
        <source>%n tile(s)  +%1</source>
        <translation>
            <numerusform>%n tile  +%1</numerusform>
            <numerusform>%n tiles  +%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars allow %n click(s).</source>
        <translation>
            <numerusform>Two stars allow %n click.</numerusform>
            <numerusform>Two stars allow %n clicks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars allow %n click(s).</source>
        <translation>
            <numerusform>Three stars allow %n click.</numerusform>
            <numerusform>Three stars allow %n clicks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 × %3, %n colour(s).</source>
        <translation>
            <numerusform>%1, %2 × %3, %n colour.</numerusform>
            <numerusform>%1, %2 × %3, %n colours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>%n tile left</numerusform>
            <numerusform>%n tiles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n click</numerusform>
            <numerusform>%n clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) left!</source>
        <translation>
            <numerusform>%n click left!</numerusform>
            <numerusform>%n clicks left!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were %n tile(s) short.</source>
        <translation>
            <numerusform>You were %n tile short.</numerusform>
            <numerusform>You were %n tiles short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chick(s) did not reach the floor.</source>
        <translation>
            <numerusform>%n chick did not reach the floor.</numerusform>
            <numerusform>%n chicks did not reach the floor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) kept the sleepers from waking.</source>
        <translation>
            <numerusform>%n tile kept the sleepers from waking.</numerusform>
            <numerusform>%n tiles kept the sleepers from waking.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message numerus="yes">
        <source>Copied %n move(s).</source>
        <translation>
            <numerusform>Copied %n move.</numerusform>
            <numerusform>Copied %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialogs</name>
    <message numerus="yes">
        <source>%Ln level(s) in %1.</source>
        <translation>
            <numerusform>%Ln level in %1.</numerusform>
            <numerusform>%Ln levels in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s)</source>
        <translation>
            <numerusform>%Ln pack</numerusform>
            <numerusform>%Ln packs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s) were in the library already.</source>
        <translation>
            <numerusform>%Ln pack was in the library already.</numerusform>
            <numerusform>%Ln packs were in the library already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s) replaced an earlier version.</source>
        <translation>
            <numerusform>%Ln pack replaced an earlier version.</numerusform>
            <numerusform>%Ln packs replaced an earlier version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s) or saved game(s) came with them.</source>
        <translation>
            <numerusform>%Ln solution or saved game came with them.</numerusform>
            <numerusform>%Ln solutions or saved games came with them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best solutions of %Ln level(s) are in %1.</source>
        <translation>
            <numerusform>The best solutions of %Ln level are in %1.</numerusform>
            <numerusform>The best solutions of %Ln levels are in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) so far</source>
        <translation>
            <numerusform>%Ln level so far</numerusform>
            <numerusform>%Ln levels so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LegendDialog</name>
    <message numerus="yes">
        <source>%n other board(s) cannot be played.</source>
        <translation>
            <numerusform>%n other board cannot be played.</numerusform>
            <numerusform>%n other boards cannot be played.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Match3</name>
    <message numerus="yes">
        <source>%n acorn(s)</source>
        <translation>
            <numerusform>%n acorn</numerusform>
            <numerusform>%n acorns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) of ice</source>
        <translation>
            <numerusform>%n layer of ice</numerusform>
            <numerusform>%n layers of ice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chain(s)</source>
        <translation>
            <numerusform>%n chain</numerusform>
            <numerusform>%n chains</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) on crates</source>
        <translation>
            <numerusform>%n hit on crates</numerusform>
            <numerusform>%n hits on crates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) of moss</source>
        <translation>
            <numerusform>%n patch of moss</numerusform>
            <numerusform>%n patches of moss</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crate that takes %n hit(s)</source>
        <translation>
            <numerusform>Crate that takes %n hit</numerusform>
            <numerusform>Crate that takes %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red heart(s)</source>
        <translation>
            <numerusform>%n red heart</numerusform>
            <numerusform>%n red hearts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue circle(s)</source>
        <translation>
            <numerusform>%n blue circle</numerusform>
            <numerusform>%n blue circles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n green square(s)</source>
        <translation>
            <numerusform>%n green square</numerusform>
            <numerusform>%n green squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow star(s)</source>
        <translation>
            <numerusform>%n yellow star</numerusform>
            <numerusform>%n yellow stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple diamond(s)</source>
        <translation>
            <numerusform>%n purple diamond</numerusform>
            <numerusform>%n purple diamonds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orange hexagon(s)</source>
        <translation>
            <numerusform>%n orange hexagon</numerusform>
            <numerusform>%n orange hexagons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cyan drop(s)</source>
        <translation>
            <numerusform>%n cyan drop</numerusform>
            <numerusform>%n cyan drops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pink triangle(s)</source>
        <translation>
            <numerusform>%n pink triangle</numerusform>
            <numerusform>%n pink triangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white moon(s)</source>
        <translation>
            <numerusform>%n white moon</numerusform>
            <numerusform>%n white moons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brown cross(es)</source>
        <translation>
            <numerusform>%n brown cross</numerusform>
            <numerusform>%n brown crosses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left!</source>
        <translation>
            <numerusform>%n move left!</numerusform>
            <numerusform>%n moves left!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left!</source>
        <translation>
            <numerusform>%n second left!</numerusform>
            <numerusform>%n seconds left!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) left</source>
        <translation>
            <numerusform>%n hit left</numerusform>
            <numerusform>%n hits left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loaded in %n move(s)</source>
        <translation>
            <numerusform>loaded in %n move</numerusform>
            <numerusform>loaded in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n bomb</numerusform>
            <numerusform>%n bombs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n stone</numerusform>
            <numerusform>%n stones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n key</numerusform>
            <numerusform>%n keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) on geodes</source>
        <translation>
            <numerusform>%n hit on geodes</numerusform>
            <numerusform>%n hits on geodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to paint</source>
        <translation>
            <numerusform>%n cell to paint</numerusform>
            <numerusform>%n cells to paint</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n gem</numerusform>
            <numerusform>%n gems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lock that needs %n key(s)</source>
        <translation>
            <numerusform>Lock that needs %n key</numerusform>
            <numerusform>Lock that needs %n keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, bomb with %n move(s) left</source>
        <translation>
            <numerusform>%1, bomb with %n move left</numerusform>
            <numerusform>%1, bomb with %n moves left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bomb in %n move(s)!</source>
        <translation>
            <numerusform>Bomb in %n move!</numerusform>
            <numerusform>Bomb in %n moves!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Measure</name>
    <message numerus="yes">
        <source>%1, %n push(es)</source>
        <translation>
            <numerusform>%1, %n push</numerusform>
            <numerusform>%1, %n pushes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveDialogs</name>
    <message numerus="yes">
        <source>%n move(s): %1</source>
        <translation>
            <numerusform>%n move: %1</numerusform>
            <numerusform>%n moves: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Paster</name>
    <message numerus="yes">
        <source>%n pasted level(s) are in the pack &quot;%1&quot;.</source>
        <translation>
            <numerusform>%n pasted level is in the pack &quot;%1&quot;.</numerusform>
            <numerusform>%n pasted levels are in the pack &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play the first %n</source>
        <translation>
            <numerusform>Play the first %n</numerusform>
            <numerusform>Play the first %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message numerus="yes">
        <source>Group %1, %n square(s)</source>
        <translation>
            <numerusform>Group %1, %n square</numerusform>
            <numerusform>Group %1, %n squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message numerus="yes">
        <source>%n more star(s) to the chest</source>
        <translation>
            <numerusform>%n more star to the chest</numerusform>
            <numerusform>%n more stars to the chest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your game of %n move(s) is kept.</source>
        <translation>
            <numerusform>Your game of %n move is kept.</numerusform>
            <numerusform>Your game of %n moves is kept.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n click(s) more</source>
        <translation>
            <numerusform>%n click more</numerusform>
            <numerusform>%n clicks more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) less</source>
        <translation>
            <numerusform>%n point less</numerusform>
            <numerusform>%n points less</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n% less chance</source>
        <translation>
            <numerusform>%n% less chance</numerusform>
            <numerusform>%n% less chance</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) more</source>
        <translation>
            <numerusform>%n push more</numerusform>
            <numerusform>%n pushes more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message numerus="yes">
        <source>%n move(s) could have been clearly better.</source>
        <translation>
            <numerusform>%n move could have been clearly better.</numerusform>
            <numerusform>%n moves could have been clearly better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go…</source>
        <translation>
            <numerusform>%n game to go…</numerusform>
            <numerusform>%n games to go…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come again.</source>
        <translation>
            <numerusform>%n puzzle will come again.</numerusform>
            <numerusform>%n puzzles will come again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareForm</name>
    <message numerus="yes">
        <source>Still checking %n level(s)…</source>
        <translation>
            <numerusform>Still checking %n level…</numerusform>
            <numerusform>Still checking %n levels…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) cannot be won: no. %1.</source>
        <translation>
            <numerusform>%n level cannot be won: no. %1.</numerusform>
            <numerusform>%n levels cannot be won: no. %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) without a known win: no. %1.</source>
        <translation>
            <numerusform>%n level without a known win: no. %1.</numerusform>
            <numerusform>%n levels without a known win: no. %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) whose par differs from the best known win: no. %1.</source>
        <translation>
            <numerusform>%n level whose par differs from the best known win: no. %1.</numerusform>
            <numerusform>%n levels whose par differs from the best known win: no. %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sokoban</name>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>%n push</numerusform>
            <numerusform>%n pushes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) fewer would earn two stars.</source>
        <translation>
            <numerusform>%n push fewer would earn two stars.</numerusform>
            <numerusform>%n pushes fewer would earn two stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) fewer would earn three stars.</source>
        <translation>
            <numerusform>%n push fewer would earn three stars.</numerusform>
            <numerusform>%n pushes fewer would earn three stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded a run of %n move(s). F7 repeats it.</source>
        <translation>
            <numerusform>Recorded a run of %n move. F7 repeats it.</numerusform>
            <numerusform>Recorded a run of %n moves. F7 repeats it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run fitted %n time(s).</source>
        <translation>
            <numerusform>The run fitted %n time.</numerusform>
            <numerusform>The run fitted %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (fits %n time(s))</source>
        <translation>
            <numerusform>%1 (fits %n time)</numerusform>
            <numerusform>%1 (fits %n times)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recording a run: %n move(s)</source>
        <translation>
            <numerusform>Recording a run: %n move</numerusform>
            <numerusform>Recording a run: %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::AnalysisCard</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stored game(s) no longer fit. They come back if the level does, but are not saved.</source>
        <translation>
            <numerusform>%n stored game no longer fits. It comes back if the level does, but is not saved.</numerusform>
            <numerusform>%n stored games no longer fit. They come back if the level does, but are not saved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::AwardToast</name>
    <message numerus="yes">
        <source>%n achievement(s)</source>
        <translation>
            <numerusform>%n achievement</numerusform>
            <numerusform>%n achievements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::BackupsDialog</name>
    <message numerus="yes">
        <source>%n level(s) won</source>
        <translation>
            <numerusform>%n level won</numerusform>
            <numerusform>%n levels won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::CalendarPage</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::ChestButton</name>
    <message numerus="yes">
        <source>Chest: %n more star(s) to open it</source>
        <translation>
            <numerusform>Chest: %n more star to open it</numerusform>
            <numerusform>Chest: %n more stars to open it</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::ChestCard</name>
    <message numerus="yes">
        <source>%n more star(s) to open it</source>
        <translation>
            <numerusform>%n more star to open it</numerusform>
            <numerusform>%n more stars to open it</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::ClassModel</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::EditorChooser</name>
    <message numerus="yes">
        <source>%1, %n level(s)</source>
        <translation>
            <numerusform>%1, %n level</numerusform>
            <numerusform>%1, %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::EditorSession</name>
    <message numerus="yes">
        <source>The file has only the first %n level(s).</source>
        <translation>
            <numerusform>The file has only the first %n level.</numerusform>
            <numerusform>The file has only the first %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::HeatMap</name>
    <message numerus="yes">
        <source>The best known win never uses the %n blue square(s).</source>
        <translation>
            <numerusform>The best known win never uses the %n blue square.</numerusform>
            <numerusform>The best known win never uses the %n blue squares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::Importer</name>
    <message numerus="yes">
        <source>Imported %n solution(s) or saved game(s). They are under Replays.</source>
        <translation>
            <numerusform>Imported %n solution or saved game. It is under Replays.</numerusform>
            <numerusform>Imported %n solutions or saved games. They are under Replays.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::LevelPage</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) so far</source>
        <translation>
            <numerusform>%Ln level so far</numerusform>
            <numerusform>%Ln levels so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in all packs ›</source>
        <translation>
            <numerusform>%Ln in all packs ›</numerusform>
            <numerusform>%Ln in all packs ›</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::ModeCard</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::Notices</name>
    <message numerus="yes">
        <source>%n more warning(s); &quot;tercet-cli list&quot; shows them all.</source>
        <translation>
            <numerusform>%n more warning; &quot;tercet-cli list&quot; shows all.</numerusform>
            <numerusform>%n more warnings; &quot;tercet-cli list&quot; shows them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::OptimiseAllDialog</name>
    <message numerus="yes">
        <source>%n level(s) improved</source>
        <translation>
            <numerusform>%n level improved</numerusform>
            <numerusform>%n levels improved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::PackMenu</name>
    <message numerus="yes">
        <source>Remove &quot;%1&quot; with its %n pack(s)? Your progress on the levels is kept, and the files that you opened are not touched.</source>
        <translation>
            <numerusform>Remove &quot;%1&quot; with its %n pack? Your progress on the levels is kept, and the files that you opened are not touched.</numerusform>
            <numerusform>Remove &quot;%1&quot; with its %n packs? Your progress on the levels is kept, and the files that you opened are not touched.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::PackTree</name>
    <message numerus="yes">
        <source>%1 of %n level(s) solved</source>
        <translation>
            <numerusform>%1 of %n level solved</numerusform>
            <numerusform>%1 of %n levels solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::PlayersDialog</name>
    <message numerus="yes">
        <source>%n level(s) won</source>
        <translation>
            <numerusform>%n level won</numerusform>
            <numerusform>%n levels won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::PuzzleButton</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::ResultsDialog</name>
    <message numerus="yes">
        <source>%n game(s) or file(s) left out. The first: %1</source>
        <translation>
            <numerusform>%n game or file left out. The first: %1</numerusform>
            <numerusform>%n games or files left out. The first: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::ScoresPage</name>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>%1 of %n game</numerusform>
            <numerusform>%1 of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::StopButton</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::StreakButton</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::collapse::Adviser</name>
    <message numerus="yes">
        <source>The lit group leads to a win in %n click(s).</source>
        <translation>
            <numerusform>The lit group leads to a win in %n click.</numerusform>
            <numerusform>The lit group leads to a win in %n clicks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::sokoban::Adviser</name>
    <message numerus="yes">
        <source>This position is lost. It could still be won %n push(es) ago.</source>
        <translation>
            <numerusform>This position is lost. It could still be won %n push ago.</numerusform>
            <numerusform>This position is lost. It could still be won %n pushes ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the lit box to the lit square. This way wins in %n push(es).</source>
        <translation>
            <numerusform>Take the lit box to the lit square. This way wins in %n push.</numerusform>
            <numerusform>Take the lit box to the lit square. This way wins in %n pushes.</numerusform>
        </translation>
    </message>
</context>
</TS>
