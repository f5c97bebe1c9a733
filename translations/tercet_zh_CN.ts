<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AchievementText</name>
    <message>
        <source>Bronze medal</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Earned on %1</source>
        <translation>%1获得</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>尚未获得</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Good!</source>
        <translation>不错！</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>太精彩了！</translation>
    </message>
    <message>
        <source>Unbelievable!</source>
        <translation>不可思议！</translation>
    </message>
    <message>
        <source>Click or press Space to skip</source>
        <translation>点击或按空格键跳过</translation>
    </message>
</context>
<context>
    <name>Authors</name>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Optimiser, from the solver</source>
        <translation>优化器，源自求解器</translation>
    </message>
    <message>
        <source>Optimiser, from %1</source>
        <translation>优化器，源自 %1</translation>
    </message>
</context>
<context>
    <name>Collapse</name>
    <message>
        <source>Collapse</source>
        <translation>点点消</translation>
    </message>
    <message>
        <source>Click a group of touching tiles of one colour to clear it. The tiles above fall, and gaps close to the left.</source>
        <translation>点击一组相连的同色方块即可消除。上方的方块会落下，空列向左合拢。</translation>
    </message>
    <message>
        <source>Big groups are worth far more than small ones. Point at a group to see its worth.</source>
        <translation>一次消得越多，得分涨得越快。把鼠标移到方块上可查看分值。</translation>
    </message>
    <message>
        <source>The game ends when no group is left, and is won if the level&apos;s goals are met.</source>
        <translation>没有可消除的方块时游戏结束，达成关卡目标即为过关。</translation>
    </message>
    <message>
        <source>Under the Slide rules single tiles pop too, every row closes to the left, and the clicks are limited.</source>
        <translation>在滑动消除中，单个方块也能消除，每一行都向左合拢，点击次数有限。</translation>
    </message>
    <message>
        <source>Reach the target before the board runs out of groups. Fewer than ten tiles left earn a bonus.</source>
        <translation>在没有方块可消之前达到目标分。剩余不足十块有奖励分。</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>剩余方块</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Clicks left</source>
        <translation>剩余点击</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击次数</translation>
    </message>
    <message>
        <source>The run ends at stage %1, %2 short of its target.</source>
        <translation>闯关止于第 %1 轮，距目标还差 %2 分。</translation>
    </message>
    <message numerus="yes">
        <source>Two stars allow %n click(s).</source>
        <translation>
            <numerusform>点击不超过 %n 次可得两星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars allow %n click(s).</source>
        <translation>
            <numerusform>点击不超过 %n 次可得三星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of clicks.</source>
        <translation>点击次数用完了。</translation>
    </message>
    <message>
        <source>No group is left.</source>
        <translation>没有可消除的方块了。</translation>
    </message>
    <message>
        <source>The score is %1 short.</source>
        <translation>还差 %1 分。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)  +%1</source>
        <translation>
            <numerusform>%n 块  +%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Board number</source>
        <translation>棋盘编号</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>列数(&amp;U)</translation>
    </message>
    <message>
        <source>Ro&amp;ws</source>
        <translation>行数(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>颜色(&amp;O)</translation>
    </message>
    <message>
        <source>Board &amp;number</source>
        <translation>棋盘编号(&amp;N)</translation>
    </message>
    <message>
        <source>A friend who makes the same choices gets the same board.</source>
        <translation>朋友选择相同的选项，就会得到相同的棋盘。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 × %3, %n colour(s).</source>
        <translation>
            <numerusform>%1，%2 × %3，%n 种颜色。</numerusform>
        </translation>
    </message>
    <message>
        <source>This board can be cleared.</source>
        <translation>这个棋盘可以清空。</translation>
    </message>
    <message>
        <source>Score all you can.</source>
        <translation>尽量多得分。</translation>
    </message>
    <message>
        <source>Clear the board in as few clicks as you can.</source>
        <translation>用尽量少的点击清空棋盘。</translation>
    </message>
    <message>
        <source>Large groups score far more. Clearing earns 1,000.</source>
        <translation>一次消得越多，得分越高。清空棋盘奖励 1,000 分。</translation>
    </message>
    <message>
        <source>Every group scores. Few tiles left earn a bonus.</source>
        <translation>每组都得分。剩余方块少可获得奖励分。</translation>
    </message>
    <message>
        <source>Leave as few tiles as you can.</source>
        <translation>剩下的方块越少越好。</translation>
    </message>
    <message>
        <source>Single tiles pop too. The fewest clicks rank first.</source>
        <translation>单个方块也能消除。点击越少排名越高。</translation>
    </message>
    <message>
        <source>Only boards that can be c&amp;leared</source>
        <translation>仅生成可清空的棋盘(&amp;L)</translation>
    </message>
    <message>
        <source>SameGame</source>
        <translation>同色消除</translation>
    </message>
    <message>
        <source>PopStar</source>
        <translation>消灭星星</translation>
    </message>
    <message>
        <source>Clickomania</source>
        <translation>极限清屏</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动消除</translation>
    </message>
    <message>
        <source>A tile cannot float above an empty cell.</source>
        <translation>方块不能悬在空格上方。</translation>
    </message>
    <message>
        <source>The only tile of a colour can never be cleared.</source>
        <translation>某种颜色只有一块，永远无法消除。</translation>
    </message>
    <message>
        <source>There is no group to click.</source>
        <translation>没有可以点击的方块组。</translation>
    </message>
    <message>
        <source>These tiles cannot meet the goals.</source>
        <translation>这些方块无法达成目标。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Or a par</source>
        <translation>或设标准成绩</translation>
    </message>
    <message>
        <source>Bonus +%1</source>
        <translation>奖励 +%1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Penalty %1</source>
        <translation>扣分 %1</translation>
    </message>
    <message>
        <source>Click limit</source>
        <translation>点击上限</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>目标得分</translation>
    </message>
    <message>
        <source>Tiles left, at most</source>
        <translation>最多剩余</translation>
    </message>
    <message>
        <source>Click a group of touching tiles of one colour to clear it.</source>
        <translation>点击一组相连的同色方块，就能消除它们。</translation>
    </message>
    <message>
        <source>Big groups pay best: these %1 tiles score %2, where %3 would score only %4.</source>
        <translation>一次消得越多越划算：这 %1 块得 %2 分，而 %3 块只得 %4 分。</translation>
    </message>
    <message>
        <source>In PopStar these %1 tiles score %2, and ending with fewer than ten earns a bonus.</source>
        <translation>在消灭星星中，这 %1 块得 %2 分；最后剩下不到十块还有奖励分。</translation>
    </message>
    <message>
        <source>In Clickomania a big group earns nothing extra: just leave as few tiles as you can.</source>
        <translation>极限清屏中，一次消得多并不加分：剩下的方块越少越好。</translation>
    </message>
    <message>
        <source>In Slide even a single tile clears and rows pack to the left, but every click counts.</source>
        <translation>滑动消除中，单个方块也能消除，每行向左合拢，但每次点击都要计数。</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <translation>全部消除！</translation>
    </message>
    <message>
        <source>Bonus %1</source>
        <translation>奖励 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>剩余 %n 块</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage clear!</source>
        <translation>本轮过关！</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n 次点击</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标分</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准分</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) left!</source>
        <translation>
            <numerusform>还剩 %n 次点击！</numerusform>
        </translation>
    </message>
    <message>
        <source>Save this colour for last: clear the others, and it joins into one big group.</source>
        <translation>把这种颜色留到最后：先消掉其他颜色，它就会连成一大片。</translation>
    </message>
    <message numerus="yes">
        <source>You were %n tile(s) short.</source>
        <translation>
            <numerusform>还差 %n 块没消掉。</numerusform>
        </translation>
    </message>
    <message>
        <source>All free!</source>
        <translation>全部获救！</translation>
    </message>
    <message>
        <source>A chick falls with the tiles, and is free when it reaches the floor.</source>
        <translation>小鸡随方块一起下落，落到底就获救了。</translation>
    </message>
    <message>
        <source>A sleeping colour is saved for last: it wakes when all the other colours have gone.</source>
        <translation>沉睡的颜色要留到最后：其他颜色全部消掉后，它才会醒来。</translation>
    </message>
    <message numerus="yes">
        <source>%n chick(s) did not reach the floor.</source>
        <translation>
            <numerusform>还有 %n 只小鸡没有落到底。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) kept the sleepers from waking.</source>
        <translation>
            <numerusform>还剩 %n 个方块，沉睡的颜色没能醒来。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asleep until the other colours have gone</source>
        <translation>其他颜色消完后才会醒来</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Last colour</source>
        <translation>最后的颜色</translation>
    </message>
    <message>
        <source>until it wakes</source>
        <translation>消完即唤醒</translation>
    </message>
    <message>
        <source>Chicks</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Wide awake!</source>
        <translation>醒来啦！</translation>
    </message>
    <message>
        <source>These tiles can never meet another of their colour.</source>
        <translation>这些方块永远碰不到同色的方块。</translation>
    </message>
    <message>
        <source>Goals; without any or a chick, clear the board</source>
        <translation>目标；没有目标也没有小鸡时为清空棋盘</translation>
    </message>
    <message>
        <source>Save for last</source>
        <translation>留到最后</translation>
    </message>
    <message>
        <source>Clear the tiles under the chick: it is free when it reaches the floor.</source>
        <translation>消掉小鸡下面的方块：它落到底就获救了。</translation>
    </message>
    <message>
        <source>This colour sleeps until all the others have gone. Then it is your last click.</source>
        <translation>这种颜色会一直沉睡，直到其他颜色全部消掉。然后用最后一击消掉它。</translation>
    </message>
    <message>
        <source>Other colours first</source>
        <translation>先消其他颜色</translation>
    </message>
</context>
<context>
    <name>DailyResult</name>
    <message>
        <source>Won</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>已补做</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>尚未完成</translation>
    </message>
</context>
<context>
    <name>DateText</name>
    <message>
        <source>en_US</source>
        <extracomment>The locale that has this language&apos;s names of months and days.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>dddd, d MMMM</source>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>There are no notes.</source>
        <translation>没有备注。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>EditorCommands</name>
    <message>
        <source>Pencil (B)</source>
        <translation>铅笔 (B)</translation>
    </message>
    <message>
        <source>Line (L)</source>
        <translation>直线 (L)</translation>
    </message>
    <message>
        <source>Rectangle (R)</source>
        <translation>矩形 (R)</translation>
    </message>
    <message>
        <source>Fill (F)</source>
        <translation>填充 (F)</translation>
    </message>
    <message>
        <source>Select and move (S)</source>
        <translation>选择和移动 (S)</translation>
    </message>
    <message>
        <source>Rotate (T)</source>
        <translation>旋转 (T)</translation>
    </message>
    <message>
        <source>Mirror (M)</source>
        <translation>镜像 (M)</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Duplicate the level</source>
        <translation>复制关卡</translation>
    </message>
    <message>
        <source>Add random levels</source>
        <translation>添加随机关卡</translation>
    </message>
    <message>
        <source>Move the level up</source>
        <translation>上移关卡</translation>
    </message>
    <message>
        <source>Move the level down</source>
        <translation>下移关卡</translation>
    </message>
    <message>
        <source>Delete the level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Filled rectangle (E)</source>
        <translation>实心矩形 (E)</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>All four quarters</source>
        <translation>四向对称</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>Insert a row (I)</source>
        <translation>插入一行 (I)</translation>
    </message>
    <message>
        <source>Insert a column (C)</source>
        <translation>插入一列 (C)</translation>
    </message>
    <message>
        <source>Delete the row (D)</source>
        <translation>删除这一行 (D)</translation>
    </message>
    <message>
        <source>Delete the column (X)</source>
        <translation>删除这一列 (X)</translation>
    </message>
    <message>
        <source>Prove all</source>
        <translation>全部验证</translation>
    </message>
    <message>
        <source>Heat map (H)</source>
        <translation>热力图 (H)</translation>
    </message>
</context>
<context>
    <name>EditorKit</name>
    <message>
        <source>stars at %1 and %2</source>
        <translation>星级分数 %1 和 %2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>标准 %1</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;</source>
        <translation>未知的编码“%1”</translation>
    </message>
    <message>
        <source>not UTF-8; read as %1</source>
        <translation>不是 UTF-8，已按 %1 读取</translation>
    </message>
    <message>
        <source>no level found; expected a .tercet pack, a .way replay, Sokoban boards or grids of digits</source>
        <translation>未找到关卡；需要 .tercet 关卡包、.way 回放、推箱子地图或数字网格</translation>
    </message>
    <message>
        <source>more than the limit of %1 levels</source>
        <translation>超过 %1 关的上限</translation>
    </message>
    <message>
        <source>there is no level %1; the levels are 1 to %2</source>
        <translation>没有第 %1 关；关卡范围是 1 到 %2</translation>
    </message>
    <message>
        <source>holds %1 levels, but %2 levels are needed here</source>
        <translation>包含的是 %1 关卡，而这里需要 %2 关卡</translation>
    </message>
    <message>
        <source>the name must end in one of %1</source>
        <translation>文件名必须以下列之一结尾：%1</translation>
    </message>
    <message>
        <source>a %1 file cannot hold %2 levels; use .tercet</source>
        <translation>%1 文件不能保存 %2 关卡，请使用 .tercet</translation>
    </message>
    <message>
        <source>in a %1 file some unplayable boards do not read back as they were; .tercet keeps them</source>
        <translation>在 %1 文件中，部分不可玩的地图无法原样读回；.tercet 可以保留它们</translation>
    </message>
    <message>
        <source>format version %1 is from a newer Tercet; this one reads up to version %2</source>
        <translation>格式版本 %1 来自更新的 Tercet；本版本最高可读取版本 %2</translation>
    </message>
    <message>
        <source>rules version %1 is from a newer Tercet; this one plays up to version %2</source>
        <translation>规则版本 %1 来自更新的 Tercet；本版本最高支持版本 %2</translation>
    </message>
    <message>
        <source>unknown mode &quot;%1&quot;; the modes are %2</source>
        <translation>未知的游戏“%1”；可用的有 %2</translation>
    </message>
    <message>
        <source>%1 has no variant &quot;%2&quot;</source>
        <translation>%1 没有“%2”玩法</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>the root element is &lt;%1&gt;, not &lt;SokobanLevels&gt;</source>
        <translation>根元素是 &lt;%1&gt;，而不是 &lt;SokobanLevels&gt;</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>holds only moves, and no Sokoban level is open to play them on</source>
        <translation>只包含走法，但没有打开的推箱子关卡可供执行</translation>
    </message>
    <message>
        <source>holds no solution to verify</source>
        <translation>不包含可验证的解法</translation>
    </message>
    <message>
        <source>%1 does not work on %2 levels</source>
        <translation>%1 不适用于 %2 关卡</translation>
    </message>
    <message>
        <source>only %1 different levels of this difficulty were found</source>
        <translation>这个难度只找到 %1 个不同的关卡</translation>
    </message>
    <message>
        <source>holds no .way file that can be read</source>
        <translation>不包含可读取的 .way 文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>必须是 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>must be a text</source>
        <translation>必须是文本</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必须是列表</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>必须是对象</translation>
    </message>
    <message>
        <source>must be one of %1</source>
        <translation>必须是下列之一：%1</translation>
    </message>
    <message>
        <source>must be two rising scores, for two stars and for three</source>
        <translation>必须是两个递增的分数，分别对应两星和三星</translation>
    </message>
    <message>
        <source>must be a number from 3 to 10, or a list of at least three different colours from 0 to 9</source>
        <translation>必须是 3 到 10 的数，或至少三种不同颜色（0 到 9）的列表</translation>
    </message>
    <message>
        <source>must be a list of %1 whole numbers from 1 to %2, one for each colour</source>
        <translation>必须是 %1 个 1 到 %2 的整数组成的列表，每种颜色一个</translation>
    </message>
    <message>
        <source>the level needs one limit: &quot;moves&quot; or &quot;seconds&quot;</source>
        <translation>关卡需要一种限制：“moves”或“seconds”</translation>
    </message>
    <message>
        <source>the board is empty</source>
        <translation>棋盘是空的</translation>
    </message>
    <message>
        <source>the board is larger than the limit of %1 x %1</source>
        <translation>棋盘超过 %1 x %1 的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol of this game&apos;s boards</source>
        <translation>“%1”不是这个游戏的棋盘符号</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the first row has %2</source>
        <translation>这一行有 %1 格，而第一行有 %2 格</translation>
    </message>
    <message>
        <source>the board has tabs, read as stops every 8 columns</source>
        <translation>地图中有制表符，已按每 8 列一个制表位读取</translation>
    </message>
    <message>
        <source>the empty line was read as a row of the board around it</source>
        <translation>空行已作为所在地图的一行读取</translation>
    </message>
    <message>
        <source>the level has %1 keepers and needs exactly one</source>
        <translation>关卡有 %1 个搬运工，必须恰好一个</translation>
    </message>
    <message>
        <source>the level has no keeper</source>
        <translation>关卡没有搬运工</translation>
    </message>
    <message>
        <source>the keeper can reach no box</source>
        <translation>搬运工到不了任何箱子</translation>
    </message>
    <message>
        <source>unequal numbers of boxes (%1) and goals (%2)</source>
        <translation>箱子（%1）与目标点（%2）数量不等</translation>
    </message>
    <message>
        <source>the tile floats above an empty cell</source>
        <translation>方块悬在空格上方</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the game ID&apos;s colours, 1 to %2</source>
        <translation>“%1”不在游戏 ID 的颜色范围 1 到 %2 之内</translation>
    </message>
    <message>
        <source>the game ID has %1 cells, which do not make %2 x %3</source>
        <translation>游戏 ID 有 %1 格，不等于 %2 x %3</translation>
    </message>
    <message>
        <source>the fixed tiles already match</source>
        <translation>固定的宝石已经连成一线</translation>
    </message>
    <message>
        <source>the fixed tiles leave no colour for a drawn tile that would not match</source>
        <translation>固定的宝石使某个随机宝石无论取什么颜色都会连成一线</translation>
    </message>
    <message>
        <source>no way to lay out the gems allows a swap</source>
        <translation>无论怎样排列宝石都无法交换</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>关卡没有目标</translation>
    </message>
    <message>
        <source>must have the size of the board, %1 x %2</source>
        <translation>必须与棋盘大小相同，即 %1 x %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot lie on what the board has there</source>
        <translation>“%1”不能放在棋盘的这一格上</translation>
    </message>
    <message>
        <source>tiles would fall into the empty cell; only a sealed pocket can start empty</source>
        <translation>宝石会落入这个空格；只有封闭的区域开局时可以为空</translation>
    </message>
    <message>
        <source>the board has none of that to clear</source>
        <translation>棋盘上没有这种要清除的东西</translation>
    </message>
    <message>
        <source>colour %1 is not drawn in this level, and too few gems of it are on the board</source>
        <translation>本关不会掉落颜色 %1，棋盘上这种宝石也不够</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move; a move looks like %2</source>
        <translation>“%1”不是走法；走法形如 %2</translation>
    </message>
    <message>
        <source>a bracket has no partner</source>
        <translation>括号不成对</translation>
    </message>
    <message>
        <source>a count must be 1 or more, and be followed by what it repeats</source>
        <translation>次数必须至少为 1，后面还要跟上要重复的内容</translation>
    </message>
    <message>
        <source>more than the limit of %1 moves</source>
        <translation>超过 %1 步的上限</translation>
    </message>
    <message>
        <source>the game is already over</source>
        <translation>游戏已经结束</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 在棋盘之外</translation>
    </message>
    <message>
        <source>the keeper cannot walk into the wall at %1</source>
        <translation>搬运工不能走进 %1 处的墙</translation>
    </message>
    <message>
        <source>the box at %1 is blocked</source>
        <translation>%1 处的箱子被挡住了</translation>
    </message>
    <message>
        <source>the box at %1 is in the way, and boxes cannot be pushed in reverse play</source>
        <translation>%1 处的箱子挡路，逆推时不能推箱子</translation>
    </message>
    <message>
        <source>there is no box to pull at %1</source>
        <translation>%1 处没有可拉的箱子</translation>
    </message>
    <message>
        <source>there is no tile at %1</source>
        <translation>%1 处没有方块</translation>
    </message>
    <message>
        <source>the tile at %1 has no neighbour of its colour</source>
        <translation>%1 处的方块没有相邻的同色方块</translation>
    </message>
    <message>
        <source>swapping %1 and %2 makes no match</source>
        <translation>交换 %1 和 %2 不能消除</translation>
    </message>
    <message>
        <source>what is at %1 cannot be moved</source>
        <translation>%1 处的东西不能移动</translation>
    </message>
    <message>
        <source>there is nothing to hit at %1</source>
        <translation>%1 处没有可敲的东西</translation>
    </message>
    <message>
        <source>no order of the gems allows a move</source>
        <translation>无论怎样重排，都没有可消除的宝石</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no move of this kind of game</source>
        <translation>“%1”不是这种游戏的走法</translation>
    </message>
    <message>
        <source>the level is won after %1 of %2 moves; the rest was cut</source>
        <translation>共 %2 步，走到第 %1 步已过关，其余已截去</translation>
    </message>
    <message>
        <source>the moves do not solve the level</source>
        <translation>这些走法不能过关</translation>
    </message>
    <message>
        <source>cannot be written; the disk may be full or the folder read-only</source>
        <translation>无法写入；可能是磁盘已满或文件夹只读</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>the file is damaged and was set aside as %1</source>
        <translation>文件已损坏，已另存为 %1</translation>
    </message>
    <message>
        <source>the scores cannot be used: %1</source>
        <translation>成绩数据无法使用：%1</translation>
    </message>
    <message>
        <source>the last good copy is used instead</source>
        <translation>已改用最近一份完好的副本</translation>
    </message>
    <message>
        <source>the file has been changed since it was opened</source>
        <translation>文件在打开之后被修改过</translation>
    </message>
    <message>
        <source>this is not a profile that Tercet exported</source>
        <translation>这不是 Tercet 导出的玩家数据</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>文件第 %1 行</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>a list is longer than the limit of %1 items</source>
        <translation>列表超过 %1 项的上限</translation>
    </message>
    <message>
        <source>this is not a text file in %1; if it is text in another encoding, such as UTF-16LE, name that with --encoding</source>
        <translation>这不是 %1 编码的文本文件；如果它使用其他编码（如 UTF-16LE），请用 --encoding 指定</translation>
    </message>
    <message>
        <source>some bytes are not valid %1 and are shown as �; choose another encoding on the pack&apos;s page, or with --encoding</source>
        <translation>部分字节不是有效的 %1，显示为 �；请在关卡包页面选择其他编码，或用 --encoding 指定</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB once it is decoded</source>
        <translation>解码后超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1 MB, and was not written</source>
        <translation>将超过 %1 MB 的上限，因此未写入</translation>
    </message>
    <message>
        <source>has so many lines or values that reading them would pass the limit of %1 MB of memory</source>
        <translation>行或值太多，读取所需的内存会超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>one level would take more than the limit of %1 MB of memory</source>
        <translation>单个关卡所需的内存会超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>checking the levels and games up to here takes more than the limit of %1 million steps; on the command line, choose one with --level or raise the limit with --effort</source>
        <translation>检查到此处的关卡和对局已超过 %1 百万步运算的上限；在命令行中可用 --level 选择一关，或用 --effort 提高上限</translation>
    </message>
    <message>
        <source>telling the boards apart takes more than the limit of %1 million steps</source>
        <translation>区分各个棋盘超过了 %1 百万步运算的上限</translation>
    </message>
    <message>
        <source>a text or a board is longer than the limit of %1 MB, and was cut</source>
        <translation>某段文字或棋盘超过了 %1 MB 的上限，已被截断</translation>
    </message>
    <message>
        <source>the library&apos;s copy is missing or damaged, and no good one is left; open the original again</source>
        <translation>关卡库中的副本已丢失或损坏，也没有完好的备份；请重新打开原文件</translation>
    </message>
    <message>
        <source>the library&apos;s copy is damaged, and has %1 of its %2 levels; open the original again</source>
        <translation>关卡库中的副本已损坏，%2 关中只剩 %1 关；请重新打开原文件</translation>
    </message>
    <message>
        <source>it was copied again from %1</source>
        <translation>已从 %1 重新复制</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>文件已丢失</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>unexpected error: %1</source>
        <translation>意外错误：%1</translation>
    </message>
    <message>
        <source>another program has it locked</source>
        <translation>它被另一个程序锁定了</translation>
    </message>
    <message>
        <source>this needs newer rules: give the pack &quot;rulesVersion&quot;: %1</source>
        <translation>这需要更新的规则：请把关卡包的 &quot;rulesVersion&quot; 设为 %1</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>the item starts where items leave</source>
        <translation>橡果一开始就位于出口</translation>
    </message>
    <message>
        <source>the goal asks for %1, but the board has only %2 and no dispenser brings more</source>
        <translation>目标需要 %1 个，但棋盘上只有 %2 个，也没有发放器补充</translation>
    </message>
    <message>
        <source>no item can leave: walls close the end of every lane</source>
        <translation>橡果无法离开：每条通道的尽头都被墙挡住</translation>
    </message>
    <message>
        <source>no cell starts painted, so paint cannot spread</source>
        <translation>开局没有任何格子涂有颜料，颜料无法扩散</translation>
    </message>
    <message>
        <source>the lock needs more keys (%1) than the board has (%2), and no dispenser brings any</source>
        <translation>这把锁需要的钥匙（%1）比棋盘上的（%2）多，也没有发放器补充</translation>
    </message>
    <message>
        <source>a geode must be a rectangle of at least 2 cells and at most %1 a side, and must not touch another</source>
        <translation>晶洞必须是至少 2 格、每边至多 %1 格的矩形，且不能与另一个晶洞相邻</translation>
    </message>
    <message>
        <source>gravity and portals lead from here back to here, so pieces would fall for ever</source>
        <translation>重力和传送门从这里又绕回这里，棋子会永远下落</translation>
    </message>
    <message>
        <source>the portal &quot;%1&quot; has no other end &quot;%2&quot;</source>
        <translation>传送门“%1”缺少另一端“%2”</translation>
    </message>
    <message>
        <source>the portal &quot;%1&quot; is on the board twice</source>
        <translation>传送门“%1”在棋盘上出现了两次</translation>
    </message>
    <message>
        <source>two conveyors run against each other</source>
        <translation>两条传送带迎面相对</translation>
    </message>
    <message>
        <source>two conveyors lead into this cell</source>
        <translation>两条传送带通向同一格</translation>
    </message>
    <message>
        <source>the conveyor runs through a wall</source>
        <translation>传送带穿过了墙</translation>
    </message>
    <message>
        <source>a conveyor needs at least two cells</source>
        <translation>传送带至少需要两格</translation>
    </message>
    <message>
        <source>a dispenser must be on a cell that nothing falls into</source>
        <translation>发放器必须放在没有棋子落入的格子上</translation>
    </message>
    <message>
        <source>a level without refills can have neither random gems nor dispensers</source>
        <translation>不补充宝石的关卡不能有随机宝石或发放器</translation>
    </message>
    <message>
        <source>all gems can be cleared only in a level without refills</source>
        <translation>只有不补充宝石的关卡才能以清除全部宝石为目标</translation>
    </message>
    <message>
        <source>the gems allow no swap, and a level without refills is not shuffled</source>
        <translation>没有可行的交换，而不补充宝石的关卡不会洗牌</translation>
    </message>
    <message>
        <source>a wall is between %1 and %2</source>
        <translation>%1 和 %2 之间有一道墙</translation>
    </message>
    <message>
        <source>a chick cannot start in the bottom row, where it is free already</source>
        <translation>小鸡不能一开始就在最底行，那里它已经获救了</translation>
    </message>
    <message>
        <source>the board has no tile of colour %1 to save for last</source>
        <translation>棋盘上没有颜色 %1 的方块可以留到最后</translation>
    </message>
    <message>
        <source>only one colour can be saved for last</source>
        <translation>只能把一种颜色留到最后</translation>
    </message>
    <message>
        <source>the chick at %1 is no tile: clear those beneath it</source>
        <translation>%1 处的小鸡不是方块：请消掉它下面的方块</translation>
    </message>
    <message>
        <source>the tile at %1 is saved for last, and another colour is left</source>
        <translation>%1 处的方块要留到最后，而棋盘上还有其他颜色</translation>
    </message>
    <message>
        <source>has rules version %1, and cannot join games of version %2; open it by itself</source>
        <translation>使用规则版本 %1，不能与版本 %2 的对局合并；请单独打开</translation>
    </message>
    <message>
        <source>Windows does not allow this name: it must not be that of a device, such as CON, end with a dot or a space, or hold any of &lt; &gt; : &quot; | ? *</source>
        <translation>Windows 不允许使用这个名称：它不能是设备名（如 CON），不能以句点或空格结尾，也不能包含 &lt; &gt; : &quot; | ? * 中的任何字符</translation>
    </message>
    <message>
        <source>what a %1 file has no place for was left out: %2</source>
        <translation>%1 文件无法保存的内容已略去：%2</translation>
    </message>
    <message>
        <source>this is the JSON of another program; a Tercet pack is an object with the key &quot;tercet&quot;</source>
        <translation>这是其他程序的 JSON；Tercet 关卡包是含有“tercet”键的对象</translation>
    </message>
    <message>
        <source>the legend is wrong at &quot;%1&quot;: it must be pairs of a character of the file, each once, and one of %2</source>
        <translation>符号表在“%1”处有误：每一对应为文件中的一个字符（不可重复）加上 %2 之一</translation>
    </message>
    <message>
        <source>no board is written in the symbols of this legend</source>
        <translation>没有用此符号表中的符号写成的地图</translation>
    </message>
    <message>
        <source>the archive is damaged or cannot be unpacked: %1</source>
        <translation>压缩包已损坏或无法解压：%1</translation>
    </message>
    <message>
        <source>is locked with a password; unpack it first</source>
        <translation>设有密码；请先解压</translation>
    </message>
    <message>
        <source>this is a %1 archive; unpack it first, since only ZIP, gzip and tar are read</source>
        <translation>这是 %1 压缩包；只能读取 ZIP、gzip 和 tar，请先解压</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB once it is unpacked</source>
        <translation>解压后超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files</source>
        <translation>文件数超过 %1 个的上限</translation>
    </message>
    <message>
        <source>the grid has more than the limit of %1 colours</source>
        <translation>网格的颜色数超过 %1 种的上限</translation>
    </message>
    <message>
        <source>the board is %1 x %2, but its heading says %3 x %4</source>
        <translation>地图为 %1 x %2，但其标头写的是 %3 x %4</translation>
    </message>
    <message>
        <source>the moves end in a number, so each count was read as following its step</source>
        <translation>走法以数字结尾，因此每个次数都按写在其步子之后来读取</translation>
    </message>
    <message>
        <source>this looks like Sokoban in other symbols (%1); say what each is with --legend, as in --legend &apos;%2&apos;; if it is a collapse grid, name its rules with --rules</source>
        <translation>这像是用其他符号（%1）写成的推箱子地图；请用 --legend 说明每个符号的含义，例如 --legend &apos;%2&apos;；如果是数字网格，请用 --rules 指定规则</translation>
    </message>
    <message>
        <source>the keeper can jump only to free floor</source>
        <translation>搬运工只能跳到空地上</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Export Replay</source>
        <translation>导出回放</translation>
    </message>
    <message>
        <source>Export Pack with My Solutions</source>
        <translation>导出关卡包及我的解法</translation>
    </message>
    <message>
        <source>Copied the level.</source>
        <translation>已复制关卡。</translation>
    </message>
    <message>
        <source>Copied the level and the moves so far.</source>
        <translation>已复制关卡和目前的走法。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n move(s).</source>
        <translation>
            <numerusform>已复制 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied the replay. Pasted into Tercet, it plays.</source>
        <translation>已复制回放。粘贴到 Tercet 中即可播放。</translation>
    </message>
    <message>
        <source>There is no game to hand in yet.</source>
        <translation>还没有可以提交的对局。</translation>
    </message>
    <message>
        <source>Hand In My Games</source>
        <translation>提交我的对局</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>Off We Go</source>
        <translation>旗开得胜</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>通过一关。</translation>
    </message>
    <message>
        <source>Tercet</source>
        <translation>三重奏</translation>
    </message>
    <message>
        <source>Win a level in %1 different games.</source>
        <translation>在 %1 种游戏中各通过一关。</translation>
    </message>
    <message>
        <source>Next Chapter</source>
        <translation>新的篇章</translation>
    </message>
    <message>
        <source>Win every level of a chapter.</source>
        <translation>通过一章的所有关卡。</translation>
    </message>
    <message>
        <source>Never Give Up</source>
        <translation>永不言弃</translation>
    </message>
    <message>
        <source>Win a level after losing it %1 times.</source>
        <translation>在同一关失败 %1 次后过关。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>观星者</translation>
    </message>
    <message>
        <source>Earn %1 stars in the journeys.</source>
        <translation>在旅程中获得 %1 颗星。</translation>
    </message>
    <message>
        <source>Constellation</source>
        <translation>满天星斗</translation>
    </message>
    <message>
        <source>Treasure Hunter</source>
        <translation>寻宝猎人</translation>
    </message>
    <message>
        <source>Open %1 chests.</source>
        <translation>打开 %1 个宝箱。</translation>
    </message>
    <message>
        <source>Perfectionist</source>
        <translation>完美主义</translation>
    </message>
    <message>
        <source>Earn every star of a chapter.</source>
        <translation>拿满一章的所有星星。</translation>
    </message>
    <message>
        <source>Journey&apos;s End</source>
        <translation>旅程终点</translation>
    </message>
    <message>
        <source>Win every level of a journey.</source>
        <translation>通过一段旅程的所有关卡。</translation>
    </message>
    <message>
        <source>Daily Bread</source>
        <translation>每日一练</translation>
    </message>
    <message>
        <source>Win a daily puzzle on its day.</source>
        <translation>在当天完成一个每日挑战。</translation>
    </message>
    <message>
        <source>Time Traveller</source>
        <translation>时光旅人</translation>
    </message>
    <message>
        <source>Win %1 puzzles of past days.</source>
        <translation>补做 %1 个往日挑战。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>A Week on Fire</source>
        <translation>火热一周</translation>
    </message>
    <message>
        <source>Reach a streak of %1 days.</source>
        <translation>连续 %1 天完成每日挑战。</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>不灭之火</translation>
    </message>
    <message>
        <source>Levels at par</source>
        <translation>达到标准成绩的关卡</translation>
    </message>
    <message>
        <source>Largest group</source>
        <translation>单次最多消除</translation>
    </message>
    <message>
        <source>Tiles cleared</source>
        <translation>消除的方块</translation>
    </message>
    <message>
        <source>Large boards cleared</source>
        <translation>清空的大棋盘</translation>
    </message>
    <message>
        <source>Stage in PopStar</source>
        <translation>消灭星星最高轮次</translation>
    </message>
    <message>
        <source>Best PopStar run</source>
        <translation>消灭星星最高分</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>一尘不染</translation>
    </message>
    <message>
        <source>Clear a board of 50 tiles or more, in groups.</source>
        <translation>只靠成组消除，清空至少有 50 个方块的棋盘。</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>排山倒海</translation>
    </message>
    <message>
        <source>Clear a group of %1 tiles.</source>
        <translation>一次消除 %1 个方块。</translation>
    </message>
    <message>
        <source>Pop Star</source>
        <translation>摘星高手</translation>
    </message>
    <message>
        <source>Reach stage %1 in a PopStar run.</source>
        <translation>在消灭星星中打到第 %1 轮。</translation>
    </message>
    <message>
        <source>A Match for the Machine</source>
        <translation>棋逢对手</translation>
    </message>
    <message>
        <source>Demolition Expert</source>
        <translation>拆除专家</translation>
    </message>
    <message>
        <source>Win %1 collapse levels.</source>
        <translation>通过 %1 个点点消关卡。</translation>
    </message>
    <message>
        <source>Longest cascade</source>
        <translation>最长连锁</translation>
    </message>
    <message>
        <source>Gems cleared</source>
        <translation>消除的宝石</translation>
    </message>
    <message>
        <source>Specials made</source>
        <translation>生成的特效宝石</translation>
    </message>
    <message>
        <source>Pairs of specials</source>
        <translation>特效组合</translation>
    </message>
    <message>
        <source>Best in Blitz</source>
        <translation>限时模式最高分</translation>
    </message>
    <message>
        <source>Level in Endless</source>
        <translation>无尽模式最高等级</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>强强联手</translation>
    </message>
    <message>
        <source>Swap two specials with each other.</source>
        <translation>交换两个特效宝石。</translation>
    </message>
    <message>
        <source>Photo Finish</source>
        <translation>压哨过关</translation>
    </message>
    <message>
        <source>Win a level with its very last move.</source>
        <translation>用最后一步过关。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Set off a cascade of %1 waves.</source>
        <translation>一步触发 %1 次连锁。</translation>
    </message>
    <message>
        <source>Double Rainbow</source>
        <translation>双彩虹</translation>
    </message>
    <message>
        <source>Swap two rainbows with each other.</source>
        <translation>交换两个彩虹球。</translation>
    </message>
    <message>
        <source>Gem Miner</source>
        <translation>宝石矿工</translation>
    </message>
    <message>
        <source>Clear %1 gems.</source>
        <translation>消除 %1 颗宝石。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>快如闪电</translation>
    </message>
    <message>
        <source>Score %1 points in Blitz.</source>
        <translation>在限时模式中得到 %1 分。</translation>
    </message>
    <message>
        <source>No End in Sight</source>
        <translation>永无止境</translation>
    </message>
    <message>
        <source>Reach level %1 in Endless.</source>
        <translation>在无尽模式中升到 %1 级。</translation>
    </message>
    <message>
        <source>Jeweller</source>
        <translation>珠宝大师</translation>
    </message>
    <message>
        <source>Win %1 match-3 levels.</source>
        <translation>通过 %1 个消消乐关卡。</translation>
    </message>
    <message>
        <source>Longest win at par</source>
        <translation>达标对局的最多推动次数</translation>
    </message>
    <message>
        <source>Most pushes in a win</source>
        <translation>单关最多推动次数</translation>
    </message>
    <message>
        <source>Boxes delivered</source>
        <translation>归位的箱子</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动次数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>行走步数</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>使命必达</translation>
    </message>
    <message>
        <source>Deliver %1 boxes in wins.</source>
        <translation>在过关时累计归位 %1 个箱子。</translation>
    </message>
    <message>
        <source>Not a Push Wasted</source>
        <translation>精准搬运</translation>
    </message>
    <message>
        <source>Make par on a level of %1 pushes or more.</source>
        <translation>在至少要推 %1 次的关卡中达到标准成绩。</translation>
    </message>
    <message>
        <source>Long Haul</source>
        <translation>长途搬运</translation>
    </message>
    <message>
        <source>Win a game of %1 pushes or more.</source>
        <translation>完成一局至少推动 %1 次的游戏。</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>金牌工头</translation>
    </message>
    <message>
        <source>Make par on %1 Sokoban levels.</source>
        <translation>在 %1 个推箱子关卡中达到标准成绩。</translation>
    </message>
    <message>
        <source>Warehouse Master</source>
        <translation>仓库大师</translation>
    </message>
    <message>
        <source>Solve %1 Sokoban levels.</source>
        <translation>通过 %1 个推箱子关卡。</translation>
    </message>
    <message>
        <source>Win all %1 daily puzzles on their day.</source>
        <translation>在当天完成全部 %1 个每日挑战。</translation>
    </message>
    <message>
        <source>Make par on %1 collapse levels.</source>
        <translation>在 %1 个点点消关卡中达到标准成绩。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open Levels or a Replay</source>
        <translation>打开关卡或回放</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Import a Profile</source>
        <translation>导入玩家数据</translation>
    </message>
    <message>
        <source>Profiles (*.tercet-profile)</source>
        <translation>玩家数据 (*.tercet-profile)</translation>
    </message>
    <message>
        <source>Levels, replays, archives and screenshots</source>
        <translation>关卡、回放、压缩包和截图</translation>
    </message>
    <message>
        <source>Pictures (*.png *.bmp *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.bmp *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>剩余</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已过关</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>One file holds your name and your games, finished or not. Give it to your teacher or your club.</source>
        <translation>一个文件包含你的名字和你的对局，无论是否完成。把它交给老师或俱乐部即可。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Only the games of &quot;%1&quot;</source>
        <translation>只提交“%1”的对局</translation>
    </message>
    <message>
        <source>Hand In My Games</source>
        <translation>提交我的对局</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
</context>
<context>
    <name>HardMark</name>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Another level</source>
        <translation>换关</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
</context>
<context>
    <name>ImportDialogs</name>
    <message>
        <source>You have stopped the import. What had come in stays, and opening the same again brings the rest.</source>
        <translation>导入已停止。已导入的内容会保留，再次打开即可导入其余部分。</translation>
    </message>
    <message>
        <source>The import has stopped, because the profile cannot be written. Open the same again once it can.</source>
        <translation>无法写入玩家数据，导入已停止。恢复后请再打开一次。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) in %1.</source>
        <translation>
            <numerusform>%1，共 %Ln 关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s)</source>
        <translation>
            <numerusform>%Ln 个关卡包</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s) were in the library already.</source>
        <translation>
            <numerusform>其中 %Ln 个关卡包已在关卡库中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s) replaced an earlier version.</source>
        <translation>
            <numerusform>%Ln 个关卡包替换了旧版本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s) or saved game(s) came with them.</source>
        <translation>
            <numerusform>附带 %Ln 个解法或存档。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>还有 %Ln 条</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Files left out</source>
        <translation>未导入的文件</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Say what the symbols mean…</source>
        <translation>指定各符号的含义…</translation>
    </message>
    <message>
        <source>Import Summary</source>
        <translation>导入结果</translation>
    </message>
    <message>
        <source>Exporting Solutions</source>
        <translation>正在导出解法</translation>
    </message>
    <message numerus="yes">
        <source>The best solutions of %Ln level(s) are in %1.</source>
        <translation>
            <numerusform>%Ln 关的最佳解法已保存到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no solutions to export yet.</source>
        <translation>还没有可导出的解法。</translation>
    </message>
    <message>
        <source>Importing Levels</source>
        <translation>正在导入关卡</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) so far</source>
        <translation>
            <numerusform>已有 %Ln 关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>Box on a goal</source>
        <translation>目标点上的箱子</translation>
    </message>
    <message>
        <source>Keeper on a goal</source>
        <translation>目标点上的搬运工</translation>
    </message>
</context>
<context>
    <name>LegendDialog</name>
    <message>
        <source>What Do These Symbols Mean?</source>
        <translation>这些符号代表什么？</translation>
    </message>
    <message>
        <source>The boards in %1 use symbols of their own. Correct the guesses until the picture looks right.</source>
        <translation>%1 中的地图使用了自己的符号。请修正猜测，直到图像正确。</translation>
    </message>
    <message>
        <source>Symbol %1</source>
        <translation>符号 %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous board</source>
        <translation>上一张地图</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>下一张地图</translation>
    </message>
    <message>
        <source>Open as %1</source>
        <translation>作为%1打开</translation>
    </message>
    <message>
        <source>Cannot be played: %1</source>
        <translation>无法游玩：%1</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>第 %1 张，共 %2 张</translation>
    </message>
    <message numerus="yes">
        <source>%n other board(s) cannot be played.</source>
        <translation>
            <numerusform>另有 %n 张地图无法游玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play.</source>
        <translation>可以开始了。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>LevelTitle</name>
    <message>
        <source>Untitled level</source>
        <translation>未命名关卡</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <translation>每日挑战 %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>Easy %1</source>
        <translation>简单 %1</translation>
    </message>
    <message>
        <source>Medium %1</source>
        <translation>中等 %1</translation>
    </message>
    <message>
        <source>Hard %1</source>
        <translation>困难 %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Clean Sweep</source>
        <translation>一扫而空</translation>
    </message>
    <message>
        <source>Three Clicks</source>
        <translation>点三下</translation>
    </message>
    <message>
        <source>Click a group of one colour to clear it. Clear the whole board.</source>
        <translation>点击一组同色方块即可消除。清空整个棋盘。</translation>
    </message>
    <message>
        <source>Falling Together</source>
        <translation>落到一起</translation>
    </message>
    <message>
        <source>Tiles fall into the gaps. Bigger groups score far more.</source>
        <translation>方块会落入空位。一组越大，得分越高。</translation>
    </message>
    <message>
        <source>Lone Tiles</source>
        <translation>落单的方块</translation>
    </message>
    <message>
        <source>A tile on its own cannot be cleared. Find it a partner first.</source>
        <translation>单个方块不能消除。先给它找个伴。</translation>
    </message>
    <message>
        <source>Empty columns close up to the left.</source>
        <translation>空出的列会向左合拢。</translation>
    </message>
    <message>
        <source>Saving Up</source>
        <translation>积少成多</translation>
    </message>
    <message>
        <source>Shooting Stars</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>PopStar rules: a group scores five times its size squared, and few tiles left earn a bonus.</source>
        <translation>消灭星星规则：一组的得分是块数平方的五倍，剩余方块少还有奖励分。</translation>
    </message>
    <message>
        <source>Nearly Clean</source>
        <translation>所剩无几</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横向滑动</translation>
    </message>
    <message>
        <source>Slide rules: single tiles clear too and rows pack to the left, but clicks are few.</source>
        <translation>滑动消除：单个方块也能消除，每行向左合拢，但点击次数很少。</translation>
    </message>
    <message>
        <source>Gem Garden</source>
        <translation>宝石花园</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>闪耀</translation>
    </message>
    <message>
        <source>First Sparkle</source>
        <translation>初见闪光</translation>
    </message>
    <message>
        <source>Drag a gem onto its neighbour to line up three of a kind. Reach the target score.</source>
        <translation>把宝石拖到相邻的格子，让三个同色宝石连成一线，达到目标分。</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>甜心</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Four in a line make a striped gem. Match it to clear a whole row or column.</source>
        <translation>四个连成一线生成条纹宝石。消除它可清除一整行或一整列。</translation>
    </message>
    <message>
        <source>Gift Wrap</source>
        <translation>礼物包装</translation>
    </message>
    <message>
        <source>An L or a T makes a wrapped gem, which blows up all round it.</source>
        <translation>连成 L 形或 T 形生成包装宝石，它会炸掉周围一圈。</translation>
    </message>
    <message>
        <source>Over the Rainbow</source>
        <translation>彩虹之上</translation>
    </message>
    <message>
        <source>Five in a line make a rainbow. Swap it with a gem to clear that colour.</source>
        <translation>五个连成一线生成彩虹球。与任意宝石交换，可清除所有同色宝石。</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>强强联手</translation>
    </message>
    <message>
        <source>Swap two specials with each other for a much bigger effect.</source>
        <translation>交换两个特效宝石，威力大得多。</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰霜</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>初霜</translation>
    </message>
    <message>
        <source>Match on top of ice to melt it.</source>
        <translation>在冰上消除，冰就会融化。</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>深井</translation>
    </message>
    <message>
        <source>Thick ice takes two matches. Gems fall straight through the hole.</source>
        <translation>厚冰需要消除两次。宝石会直接穿过空洞落下。</translation>
    </message>
    <message>
        <source>Storeroom</source>
        <translation>储藏室</translation>
    </message>
    <message>
        <source>Open Up</source>
        <translation>开箱</translation>
    </message>
    <message>
        <source>Match next to a crate to break it.</source>
        <translation>在木箱旁边消除，就能打碎它。</translation>
    </message>
    <message>
        <source>Iron Bands</source>
        <translation>铁箍</translation>
    </message>
    <message>
        <source>Crates with iron bands take two or three hits.</source>
        <translation>带铁箍的木箱要敲两三次才会碎。</translation>
    </message>
    <message>
        <source>Amethyst</source>
        <translation>紫水晶</translation>
    </message>
    <message>
        <source>A Fifth Colour</source>
        <translation>第五种颜色</translation>
    </message>
    <message>
        <source>With five colours, matches are scarcer. H gives a hint.</source>
        <translation>颜色增加到五种，就没那么好消了。按 H 获得提示。</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>丰收</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>Clear the gems under the acorns to bring them to the bottom.</source>
        <translation>消除橡果下方的宝石，把它们送到底部。</translation>
    </message>
    <message>
        <source>Short Days</source>
        <translation>精打细算</translation>
    </message>
    <message>
        <source>Every Move Counts</source>
        <translation>步步为营</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>In Chains</source>
        <translation>锁链</translation>
    </message>
    <message>
        <source>A chained gem cannot move. Match it to set it free.</source>
        <translation>被锁住的宝石不能移动。让它参与消除即可解锁。</translation>
    </message>
    <message>
        <source>Aviary</source>
        <translation>百鸟园</translation>
    </message>
    <message>
        <source>Take Wing</source>
        <translation>展翅</translation>
    </message>
    <message>
        <source>From here on, a square of four makes a flyer. Match it, and it flies to a goal.</source>
        <translation>从这里起，连成田字会生成飞鸟。消除它，它就会飞向目标。</translation>
    </message>
    <message>
        <source>Thicket</source>
        <translation>密林</translation>
    </message>
    <message>
        <source>Creeping Moss</source>
        <translation>苔藓蔓延</translation>
    </message>
    <message>
        <source>Moss spreads on every turn that does not hit it. Match next to it.</source>
        <translation>只要有一步没碰到苔藓，它就会蔓延。在它旁边消除吧。</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀</translation>
    </message>
    <message>
        <source>A Sixth Colour</source>
        <translation>第六种颜色</translation>
    </message>
    <message>
        <source>With six colours, make each special count. Matches low on the board stir up more.</source>
        <translation>有了六种颜色，每个特效都要用在刀刃上。在低处消除更容易引发连锁。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>One minute, from your first swap. The clock stands while gems move.</source>
        <translation>从第一次交换起限时一分钟。宝石移动时暂停计时。</translation>
    </message>
    <message>
        <source>The Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Clocking In</source>
        <translation>打卡上班</translation>
    </message>
    <message>
        <source>Push the box onto the ring with the arrow keys.</source>
        <translation>用方向键把箱子推到圆环上。</translation>
    </message>
    <message>
        <source>Round the Bend</source>
        <translation>拐个弯</translation>
    </message>
    <message>
        <source>To turn a box, walk round it. Z takes a move back.</source>
        <translation>想让箱子转弯，就绕到它的另一侧。按 Z 撤销一步。</translation>
    </message>
    <message>
        <source>Point and Push</source>
        <translation>指哪推哪</translation>
    </message>
    <message>
        <source>You can also click a box, and then the dot where it should go.</source>
        <translation>你也可以先点击箱子，再点击它要去的圆点。</translation>
    </message>
    <message>
        <source>Far Shelf First</source>
        <translation>先远后近</translation>
    </message>
    <message>
        <source>A box in a corner stays there. Think about which goal to fill first.</source>
        <translation>箱子进了角落就出不来。想一想先放哪个目标点。</translation>
    </message>
    <message>
        <source>Night Shift</source>
        <translation>夜班</translation>
    </message>
    <message>
        <source>First Clicks</source>
        <translation>初试身手</translation>
    </message>
    <message>
        <source>Closing Ranks</source>
        <translation>向左看齐</translation>
    </message>
    <message>
        <source>SameGame</source>
        <translation>同色消除</translation>
    </message>
    <message>
        <source>Reach the score: leave one colour alone until it has grown into a single group.</source>
        <translation>达到目标分：留着一种颜色不动，等它连成一大片。</translation>
    </message>
    <message>
        <source>PopStar</source>
        <translation>消灭星星</translation>
    </message>
    <message>
        <source>Clickomania</source>
        <translation>极限清屏</translation>
    </message>
    <message>
        <source>Clickomania rules: every tile is a point. Leave no more than the goal allows.</source>
        <translation>极限清屏规则：每块一分。剩下的方块不能超过目标。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动消除</translation>
    </message>
    <message>
        <source>Tight Spots</source>
        <translation>险中求胜</translation>
    </message>
    <message>
        <source>The Warehouse</source>
        <translation>大仓库</translation>
    </message>
    <message>
        <source>Induction</source>
        <translation>新手入门</translation>
    </message>
    <message>
        <source>The Other Door</source>
        <translation>另一扇门</translation>
    </message>
    <message>
        <source>You can push but never pull. Look for a way to get behind the box.</source>
        <translation>只能推，不能拉。找一条路绕到箱子后面。</translation>
    </message>
    <message>
        <source>Along the Wall</source>
        <translation>贴墙而行</translation>
    </message>
    <message>
        <source>A box against a wall can only slide along it.</source>
        <translation>靠墙的箱子只能沿着墙移动。</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>欲进先退</translation>
    </message>
    <message>
        <source>Sometimes a box must go the wrong way first.</source>
        <translation>有时箱子得先往反方向推。</translation>
    </message>
    <message>
        <source>Move Along</source>
        <translation>请往里走</translation>
    </message>
    <message>
        <source>A box on a goal may have to move on, to make room for another.</source>
        <translation>已就位的箱子有时还得挪一挪，给别的箱子让位。</translation>
    </message>
    <message>
        <source>Two in a Row</source>
        <translation>两箱相连</translation>
    </message>
    <message>
        <source>Two boxes in a row are too heavy. If you are stuck, H gives a hint.</source>
        <translation>两个连在一起的箱子推不动。卡住时按 H 获得提示。</translation>
    </message>
    <message>
        <source>Broom Closet</source>
        <translation>杂物间</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>食品间</translation>
    </message>
    <message>
        <source>Post Room</source>
        <translation>收发室</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>船屋</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>阁楼</translation>
    </message>
    <message>
        <source>Wine Cellar</source>
        <translation>酒窖</translation>
    </message>
    <message>
        <source>Freight Yard</source>
        <translation>货场</translation>
    </message>
    <message>
        <source>Cold Store</source>
        <translation>冷库</translation>
    </message>
    <message>
        <source>Dockside</source>
        <translation>码头</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>Three of Hearts</source>
        <translation>三颗红心</translation>
    </message>
    <message>
        <source>Line up red hearts to collect them. Four in a line make something special.</source>
        <translation>把红心连成一线来收集。四个连成一线会有惊喜。</translation>
    </message>
    <message>
        <source>Criss-Cross</source>
        <translation>纵横交错</translation>
    </message>
    <message>
        <source>The stripes show which way a gem will sweep. Gems that fall into a new match start a chain.</source>
        <translation>条纹的方向就是宝石扫过的方向。落下的宝石再次连成一线，就会形成连锁。</translation>
    </message>
    <message>
        <source>Moves get fewer from here. The boosters that your stars have earned cost no move.</source>
        <translation>从这里起步数会变少。用星星换来的道具不消耗步数。</translation>
    </message>
    <message>
        <source>Collect the green squares. Gems that fall into a new match start a chain.</source>
        <translation>收集绿色方块。落下的宝石再次连成一线，就会形成连锁。</translation>
    </message>
    <message>
        <source>Every level was designed by a language model. Bots set the limits and the stars, and a search coloured the puzzles.</source>
        <translation>每一关都由语言模型设计。步数和星级由机器人测定，谜题的配色由搜索得出。</translation>
    </message>
    <message>
        <source>Take Off</source>
        <translation>起飞</translation>
    </message>
    <message>
        <source>A square of four makes a flyer. Match it, and it flies to a drop that you cannot reach.</source>
        <translation>四颗宝石排成方块会变成飞行宝石。消除它，它就会飞向你够不着的水滴。</translation>
    </message>
    <message>
        <source>Bird Table</source>
        <translation>喂鸟台</translation>
    </message>
    <message>
        <source>The drops sit on perches. Flyers find them by themselves, and stripes can sweep them off.</source>
        <translation>水滴停在栖木上。飞行宝石会自己找到它们，条纹宝石也能把它们扫下来。</translation>
    </message>
    <message>
        <source>Air Mail</source>
        <translation>航空信</translation>
    </message>
    <message>
        <source>Swap a flyer with another special, and it carries that one to its target.</source>
        <translation>把飞行宝石和另一颗特殊宝石交换，它会带着那颗宝石飞向目标。</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>First Winter</source>
        <translation>初冬</translation>
    </message>
    <message>
        <source>Frozen Pond</source>
        <translation>结冰的池塘</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>冰柱</translation>
    </message>
    <message>
        <source>The tips are the hard part. Stripes that point down reach them.</source>
        <translation>冰柱的尖端最难。竖条纹宝石可以够到那里。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Thick ice takes two matches. Matches in his belly stir up his head.</source>
        <translation>厚冰要消除两次。在雪人的肚子里消除，他的脑袋也会跟着动。</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>浮冰</translation>
    </message>
    <message>
        <source>Some floes have drifted off. Send flyers after them.</source>
        <translation>有些浮冰漂远了。派飞行宝石去追吧。</translation>
    </message>
    <message>
        <source>Clean Plate</source>
        <translation>光盘行动</translation>
    </message>
    <message>
        <source>A puzzle: no new gems come in. Clear them all in two swaps.</source>
        <translation>这是一道谜题：不会有新宝石落下。用两步把它们全部消除。</translation>
    </message>
    <message>
        <source>Oak Tree</source>
        <translation>橡树</translation>
    </message>
    <message>
        <source>Down the Steps</source>
        <translation>下台阶</translation>
    </message>
    <message>
        <source>An acorn can be swapped sideways, if the gem makes a match. The short columns are quicker.</source>
        <translation>只要换过去的宝石能消除，橡果也可以左右交换。短的那几列更快。</translation>
    </message>
    <message>
        <source>Hollow Trunk</source>
        <translation>空心树干</translation>
    </message>
    <message>
        <source>Acorns drop straight through the hollow. Work underneath it.</source>
        <translation>橡果会直接穿过树洞。在树洞下方消除吧。</translation>
    </message>
    <message>
        <source>Winter Store</source>
        <translation>过冬的存粮</translation>
    </message>
    <message>
        <source>The Great Acorn</source>
        <translation>大橡果</translation>
    </message>
    <message>
        <source>Delivery Day</source>
        <translation>送货日</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>The Dam</source>
        <translation>水坝</translation>
    </message>
    <message>
        <source>Breach the dam, and gems pour into the dry basin.</source>
        <translation>冲破水坝，宝石就会涌进干涸的水库。</translation>
    </message>
    <message>
        <source>Top Shelf</source>
        <translation>货架顶层</translation>
    </message>
    <message>
        <source>The acorns wait on their shelves until the crates are gone.</source>
        <translation>木箱不破，橡果就一直待在货架上。</translation>
    </message>
    <message>
        <source>Two Heaps</source>
        <translation>两小堆</translation>
    </message>
    <message>
        <source>Garden Fence</source>
        <translation>花园篱笆</translation>
    </message>
    <message>
        <source>Nothing is swapped through a wall, but a line of one colour still matches across it.</source>
        <translation>宝石不能隔墙交换，但同色的一排隔着墙也能消除。</translation>
    </message>
    <message>
        <source>Stables</source>
        <translation>马厩</translation>
    </message>
    <message>
        <source>A match does not hit through a wall. Go round to the open side.</source>
        <translation>消除打不到墙后面。绕到敞开的那一侧去。</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>壁架</translation>
    </message>
    <message>
        <source>An acorn rests on a wall until you swap it off.</source>
        <translation>橡果会一直停在墙上，直到你把它换下来。</translation>
    </message>
    <message>
        <source>The crates can be hit only from inside, but blasts pass over walls.</source>
        <translation>木箱只能从里面打到，不过爆炸可以越过墙壁。</translation>
    </message>
    <message>
        <source>The Barn</source>
        <translation>谷仓</translation>
    </message>
    <message>
        <source>Lower the acorns from the loft, and empty both stalls.</source>
        <translation>把橡果从阁楼上送下来，再清空两个畜栏。</translation>
    </message>
    <message>
        <source>Hidden River</source>
        <translation>暗河</translation>
    </message>
    <message>
        <source>Here gems fall the way that the arrows point.</source>
        <translation>这里的宝石顺着箭头的方向落下。</translation>
    </message>
    <message>
        <source>Bobbing Up</source>
        <translation>浮上水面</translation>
    </message>
    <message>
        <source>Under water, acorns float. Clear the gems above them.</source>
        <translation>橡果在水里会上浮。消除它们上面的宝石。</translation>
    </message>
    <message>
        <source>Oxbow</source>
        <translation>河湾</translation>
    </message>
    <message>
        <source>The river runs down, round and up again. The inside of the bend is shorter.</source>
        <translation>河水先向下，拐个弯，再向上。弯道内侧更近。</translation>
    </message>
    <message>
        <source>Beaver Lodge</source>
        <translation>河狸的家</translation>
    </message>
    <message>
        <source>The beavers have blocked the stream. Break through, and the acorns float on.</source>
        <translation>河狸堵住了小溪。打通它，橡果就能继续漂流。</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>浮木</translation>
    </message>
    <message>
        <source>In this puzzle, everything drifts to the right.</source>
        <translation>在这道谜题里，一切都向右漂。</translation>
    </message>
    <message>
        <source>Two Ponds</source>
        <translation>两个池塘</translation>
    </message>
    <message>
        <source>What falls into a portal comes out of its twin. A match on the right stirs both ponds.</source>
        <translation>落进传送门的东西会从另一扇门出来。在右边消除，两个池塘都会动。</translation>
    </message>
    <message>
        <source>Underpass</source>
        <translation>地下通道</translation>
    </message>
    <message>
        <source>Clear gems anywhere further along an acorn&apos;s way, even in the other room.</source>
        <translation>消除橡果前方路上的任何宝石都有用，哪怕是在另一个房间。</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>Three columns end in a portal to the tower. Keep the acorns out of them, if you can.</source>
        <translation>有三列的尽头是通往高塔的传送门。尽量别让橡果落进去。</translation>
    </message>
    <message>
        <source>Pull the Plug</source>
        <translation>拔掉塞子</translation>
    </message>
    <message>
        <source>Crates plug the portals. Break them to fill the second pool.</source>
        <translation>木箱堵住了传送门。打破它们，灌满第二个水池。</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Along the top, over the edge, and through the portals into the pool.</source>
        <translation>沿着顶部流，翻过崖边，再穿过传送门落进水潭。</translation>
    </message>
    <message>
        <source>Wild Garden</source>
        <translation>野花园</translation>
    </message>
    <message>
        <source>Wet Paint</source>
        <translation>油漆未干</translation>
    </message>
    <message>
        <source>A match that touches paint spreads it. Cover the whole board.</source>
        <translation>碰到颜料的消除会把颜料铺开。把整个棋盘涂满。</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <translation>洒水壶</translation>
    </message>
    <message>
        <source>A special that goes off on paint paints all that it hits.</source>
        <translation>在颜料上引爆的特殊宝石，会给它打到的每一格上色。</translation>
    </message>
    <message>
        <source>Across the Path</source>
        <translation>小路对面</translation>
    </message>
    <message>
        <source>No match crosses the path. Fire a stripe or a flyer from the paint.</source>
        <translation>消除过不了小路。从颜料上发射条纹宝石或飞行宝石吧。</translation>
    </message>
    <message>
        <source>Potting Shed</source>
        <translation>花具棚</translation>
    </message>
    <message>
        <source>Paint does not stick to a crate. Break it first.</source>
        <translation>颜料沾不上木箱。先把它打破。</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>埋藏的宝藏</translation>
    </message>
    <message>
        <source>Three swaps must break every crate. Gems may be left over.</source>
        <translation>用三步打破所有木箱。宝石可以剩下。</translation>
    </message>
    <message>
        <source>First Shoots</source>
        <translation>新芽</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>常春藤</translation>
    </message>
    <message>
        <source>The Clearing</source>
        <translation>林间空地</translation>
    </message>
    <message>
        <source>You start with little room. Cut outwards before it closes in.</source>
        <translation>一开始地方很小。趁苔藓还没围上来，向外开路。</translation>
    </message>
    <message>
        <source>Overgrown Orchard</source>
        <translation>荒芜的果园</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Weed the leaves, and colour the flower from the bloom down.</source>
        <translation>清除叶子上的苔藓，从花朵开始往下涂色。</translation>
    </message>
    <message>
        <source>Shackles</source>
        <translation>镣铐</translation>
    </message>
    <message>
        <source>Cell Bars</source>
        <translation>牢房铁栏</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>吊闸</translation>
    </message>
    <message>
        <source>Nothing falls past a chain. Raise the gate, or the cellar runs dry.</source>
        <translation>宝石落不过锁链。打开闸门，否则地窖就空了。</translation>
    </message>
    <message>
        <source>Ball and Chain</source>
        <translation>铁球与锁链</translation>
    </message>
    <message>
        <source>Jailbreak</source>
        <translation>越狱</translation>
    </message>
    <message>
        <source>Chained gems hang where they are. Let the others fall into line with them.</source>
        <translation>被锁住的宝石悬在原处。让别的宝石落下来和它们排成一线。</translation>
    </message>
    <message>
        <source>Turn the Key</source>
        <translation>转动钥匙</translation>
    </message>
    <message>
        <source>Clear a gem with a key, and every lock counts down by one.</source>
        <translation>消除一颗带钥匙的宝石，每把锁的数字就减一。</translation>
    </message>
    <message>
        <source>Three Doors</source>
        <translation>三道门</translation>
    </message>
    <message>
        <source>Out of Reach</source>
        <translation>够不着</translation>
    </message>
    <message>
        <source>The keys hang in niches where no match can get at them.</source>
        <translation>钥匙挂在壁龛里，普通的消除碰不到。</translation>
    </message>
    <message>
        <source>The Warder&apos;s Ring</source>
        <translation>狱卒的钥匙串</translation>
    </message>
    <message>
        <source>Chains guard the keys. Break in, and then fetch them.</source>
        <translation>锁链守着钥匙。先解开锁链，再去拿钥匙。</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>城堡主楼</translation>
    </message>
    <message>
        <source>Find the keys in the towers, open the vault, and bring the acorns down through it.</source>
        <translation>在塔楼里找到钥匙，打开宝库，再让橡果穿过宝库落下。</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工坊</translation>
    </message>
    <message>
        <source>Moving Walkway</source>
        <translation>自动步道</translation>
    </message>
    <message>
        <source>After each swap, the belts move one cell. Look at what they will line up.</source>
        <translation>每交换一次，传送带就移动一格。看看它会把哪些宝石排到一起。</translation>
    </message>
    <message>
        <source>Baggage Claim</source>
        <translation>行李转盘</translation>
    </message>
    <message>
        <source>The crates ride round. Hit them as they pass.</source>
        <translation>木箱绕着圈走。趁它们经过时打破它们。</translation>
    </message>
    <message>
        <source>Loading Bay</source>
        <translation>装卸台</translation>
    </message>
    <message>
        <source>Most of the belt runs out of reach. Be ready when a crate comes by.</source>
        <translation>传送带大半都够不着。木箱经过时要做好准备。</translation>
    </message>
    <message>
        <source>Sorting Office</source>
        <translation>分拣处</translation>
    </message>
    <message>
        <source>The belts carry the acorns to the right, where the way down is short. Drop them there.</source>
        <translation>传送带把橡果带向右边，那里下去的路短。在那里让它们落下。</translation>
    </message>
    <message>
        <source>Clockwork Toy</source>
        <translation>发条玩具</translation>
    </message>
    <message>
        <source>The belt moves after every swap here too. Let it make a match for you.</source>
        <translation>这里的传送带也会在每步之后移动。让它替你完成一次消除。</translation>
    </message>
    <message>
        <source>Stripe Machine</source>
        <translation>条纹机</translation>
    </message>
    <message>
        <source>A dispenser drops its load when you make room under it, and then reloads.</source>
        <translation>在发放器下面腾出空位，它就会放出一件东西，然后重新装填。</translation>
    </message>
    <message>
        <source>Shooting Gallery</source>
        <translation>打靶场</translation>
    </message>
    <message>
        <source>Each stripe sinks past the targets. Fire it when it is level with one.</source>
        <translation>条纹宝石会从靶子旁边往下沉。和靶子齐平时就引爆它。</translation>
    </message>
    <message>
        <source>Key Cutter</source>
        <translation>配钥匙</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Acorns come in on the left, and the belts pull them to and fro.</source>
        <translation>橡果从左边进来，传送带把它们拉来拉去。</translation>
    </message>
    <message>
        <source>High Quarry</source>
        <translation>高山采石场</translation>
    </message>
    <message>
        <source>Thunder Egg</source>
        <translation>雷公蛋</translation>
    </message>
    <message>
        <source>A geode takes many hits, from any side. At the last one it bursts.</source>
        <translation>晶洞要打很多下，从哪一面打都行。最后一下它会炸开。</translation>
    </message>
    <message>
        <source>Three in the Rock</source>
        <translation>岩中三宝</translation>
    </message>
    <message>
        <source>A long match beside a geode hits it more than once.</source>
        <translation>紧贴晶洞的一长排消除，可以一次打它好几下。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>A bursting geode hits all round it. Let it break the crates for you.</source>
        <translation>晶洞炸开时会打到四周。让它替你打破木箱。</translation>
    </message>
    <message>
        <source>The Boulder</source>
        <translation>拦路石</translation>
    </message>
    <message>
        <source>Stonecutter</source>
        <translation>石匠</translation>
    </message>
    <message>
        <source>Eight hits in three swaps: every match must touch the geode.</source>
        <translation>三步打八下：每次消除都得贴着晶洞。</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>导火索</translation>
    </message>
    <message>
        <source>A bomb counts down with each swap. Match it before it reaches zero.</source>
        <translation>每交换一次，炸弹的数字就减一。在它归零之前消除它。</translation>
    </message>
    <message>
        <source>Blasting Day</source>
        <translation>开山日</translation>
    </message>
    <message>
        <source>Take the shortest fuse first.</source>
        <translation>先处理导火索最短的那颗。</translation>
    </message>
    <message>
        <source>Powder Chute</source>
        <translation>火药滑道</translation>
    </message>
    <message>
        <source>More bombs come down the chutes. Do not let them sink into the corners.</source>
        <translation>滑道里还会落下更多炸弹。别让它们沉到角落里。</translation>
    </message>
    <message>
        <source>Careful Digging</source>
        <translation>小心挖掘</translation>
    </message>
    <message>
        <source>The Mother Lode</source>
        <translation>主矿脉</translation>
    </message>
    <message>
        <source>One huge geode, with charges set all round it.</source>
        <translation>一个巨大的晶洞，四周都埋着炸药。</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>鹅卵石</translation>
    </message>
    <message>
        <source>A stone falls and can be swapped. A match beside it breaks it.</source>
        <translation>石头会落下，也可以交换。在它旁边消除就能打碎它。</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>碎石坡</translation>
    </message>
    <message>
        <source>Landslide</source>
        <translation>山体滑坡</translation>
    </message>
    <message>
        <source>The stones keep coming. Break them before they choke the valley.</source>
        <translation>石头不断滚落。趁它们还没堵住山谷，赶紧打碎。</translation>
    </message>
    <message>
        <source>Gravel on Ice</source>
        <translation>冰上碎石</translation>
    </message>
    <message>
        <source>Cairn</source>
        <translation>石堆</translation>
    </message>
    <message>
        <source>Five stones, three swaps. A stone may have to fall before you can hit it.</source>
        <translation>五块石头，三步。有的石头得先落下来才打得到。</translation>
    </message>
    <message>
        <source>Gold Panning</source>
        <translation>淘金</translation>
    </message>
    <message>
        <source>The stream washes the stones to the left end of the pan.</source>
        <translation>水流把石头冲向淘金盘的左端。</translation>
    </message>
    <message>
        <source>Mine Cart</source>
        <translation>矿车</translation>
    </message>
    <message>
        <source>Stones drop onto the belt, and ride past you.</source>
        <translation>石头落到传送带上，从你面前经过。</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>塌方</translation>
    </message>
    <message>
        <source>The acorns lie on a heap of rubble. Dig from below.</source>
        <translation>橡果躺在碎石堆上。从下面挖。</translation>
    </message>
    <message>
        <source>Rock Garden</source>
        <translation>枯山水</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>Stones rise through the vent. Crack the two geodes at its foot.</source>
        <translation>石头顺着火山口往上冒。敲开山脚下的两个晶洞。</translation>
    </message>
    <message>
        <source>Topsy-Turvy</source>
        <translation>颠倒世界</translation>
    </message>
    <message>
        <source>Up and Down</source>
        <translation>一上一下</translation>
    </message>
    <message>
        <source>The left half falls, and the right half rises.</source>
        <translation>左半边往下落，右半边往上升。</translation>
    </message>
    <message>
        <source>Parting of the Ways</source>
        <translation>分道扬镳</translation>
    </message>
    <message>
        <source>Gems well up in the middle, and flow out to both sides.</source>
        <translation>宝石从中间涌出，流向两边。</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Each sail blows its own way.</source>
        <translation>每片风叶都朝着自己的方向吹。</translation>
    </message>
    <message>
        <source>Bats in the Attic</source>
        <translation>阁楼里的蝙蝠</translation>
    </message>
    <message>
        <source>Everything falls up, towards the crates under the roof.</source>
        <translation>一切都往上落，落向屋顶下的木箱。</translation>
    </message>
    <message>
        <source>Head-On</source>
        <translation>迎面相撞</translation>
    </message>
    <message>
        <source>Two flows meet in the middle, and that is where the acorns leave.</source>
        <translation>两股水流在中间相遇，橡果就从那里离开。</translation>
    </message>
    <message>
        <source>Tug of War</source>
        <translation>拔河</translation>
    </message>
    <message>
        <source>The top rows slide left, and the bottom rows slide right.</source>
        <translation>上面两行向左滑，下面两行向右滑。</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>之字路</translation>
    </message>
    <message>
        <source>The road doubles back under the wall.</source>
        <translation>道路在墙的下面折返。</translation>
    </message>
    <message>
        <source>Rising Damp</source>
        <translation>返潮</translation>
    </message>
    <message>
        <source>The moss sits where the gems come in. While it stands, little gets past.</source>
        <translation>苔藓长在宝石进来的地方。只要它还在，就没多少宝石过得来。</translation>
    </message>
    <message>
        <source>Side Pocket</source>
        <translation>侧袋</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>The current winds once round the board, and drains in the middle.</source>
        <translation>水流绕棋盘一圈，从中间流走。</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>海市蜃楼</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>绿洲</translation>
    </message>
    <message>
        <source>The portals lead sideways into the pool, and the pool flows left.</source>
        <translation>传送门从侧面通进水池，池水向左流。</translation>
    </message>
    <message>
        <source>Crossed Wires</source>
        <translation>交叉线</translation>
    </message>
    <message>
        <source>Each upper room drains into the lower room on the other side.</source>
        <translation>上面的每个房间，都通向另一侧下面的房间。</translation>
    </message>
    <message>
        <source>Three Tents</source>
        <translation>三顶帐篷</translation>
    </message>
    <message>
        <source>One stream runs through all three tents. The last one moves them all.</source>
        <translation>一条水流穿过三顶帐篷。在最后一顶里消除，三顶都会动。</translation>
    </message>
    <message>
        <source>Sand Trap</source>
        <translation>沙坑</translation>
    </message>
    <message>
        <source>The stones in the silo come out as you make room for them.</source>
        <translation>腾出空位，筒仓里的石头就会出来。</translation>
    </message>
    <message>
        <source>Vanishing Act</source>
        <translation>消失戏法</translation>
    </message>
    <message>
        <source>The left heap sinks through the portals onto the right one.</source>
        <translation>左边那堆会穿过传送门，落到右边那堆上。</translation>
    </message>
    <message>
        <source>Snake Charmer</source>
        <translation>耍蛇人</translation>
    </message>
    <message>
        <source>Down the left, through the basket, and up the right.</source>
        <translation>从左边下去，穿过篮子，再从右边升上来。</translation>
    </message>
    <message>
        <source>The Sealed Tomb</source>
        <translation>封闭的古墓</translation>
    </message>
    <message>
        <source>The locks sit on the portals. Open them, and the tomb fills.</source>
        <translation>锁压在传送门上。打开它们，古墓就会被灌满。</translation>
    </message>
    <message>
        <source>Hot Potato</source>
        <translation>烫手山芋</translation>
    </message>
    <message>
        <source>A bomb that slips through a portal lands in a cramped room.</source>
        <translation>溜进传送门的炸弹会落到一个狭小的房间里。</translation>
    </message>
    <message>
        <source>Caravan</source>
        <translation>商队</translation>
    </message>
    <message>
        <source>The belt decides which way an acorn goes: straight out on the left, or through the portals.</source>
        <translation>传送带决定橡果的去向：从左边直接出去，还是穿过传送门。</translation>
    </message>
    <message>
        <source>The Sphinx</source>
        <translation>狮身人面像</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>城垛</translation>
    </message>
    <message>
        <source>The crates are walled in from below. Reach them from the walkway.</source>
        <translation>木箱的下面有墙。从上面的走道去打它们。</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>吊桥</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>树篱迷宫</translation>
    </message>
    <message>
        <source>Banquet Hall</source>
        <translation>宴会厅</translation>
    </message>
    <message>
        <source>The dishes go round the table. Bring a match to each.</source>
        <translation>菜肴绕着餐桌转。给每一道菜配上一次消除。</translation>
    </message>
    <message>
        <source>The Locksmith</source>
        <translation>锁匠</translation>
    </message>
    <message>
        <source>Three keys, four swaps. An open lock lets the gems above it fall.</source>
        <translation>三把钥匙，四步。锁打开后，它上面的宝石就会落下。</translation>
    </message>
    <message>
        <source>Armoury</source>
        <translation>军械库</translation>
    </message>
    <message>
        <source>There are weapons behind the locks.</source>
        <translation>锁的后面藏着武器。</translation>
    </message>
    <message>
        <source>Spiral Stair</source>
        <translation>旋转楼梯</translation>
    </message>
    <message>
        <source>Each landing sends the acorns to the other side.</source>
        <translation>每个平台都把橡果引向另一边。</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>围城</translation>
    </message>
    <message>
        <source>The bombs are behind the wall. Reach over it.</source>
        <translation>炸弹在墙的那一边。越过墙去拆。</translation>
    </message>
    <message>
        <source>Royal Portrait</source>
        <translation>国王的肖像</translation>
    </message>
    <message>
        <source>Paint crosses a wall with any line that does.</source>
        <translation>穿墙的消除也会把颜料带过墙去。</translation>
    </message>
    <message>
        <source>The Throne Room</source>
        <translation>王座厅</translation>
    </message>
    <message>
        <source>The keys come down the two towers. The throne stands behind its guards.</source>
        <translation>钥匙从两座塔楼落下。王座在卫兵的身后。</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港湾</translation>
    </message>
    <message>
        <source>Rowing Boat</source>
        <translation>小划艇</translation>
    </message>
    <message>
        <source>The oars pull in opposite directions.</source>
        <translation>两支桨朝相反的方向划。</translation>
    </message>
    <message>
        <source>The Crane</source>
        <translation>起重机</translation>
    </message>
    <message>
        <source>Against the Tide</source>
        <translation>逆流</translation>
    </message>
    <message>
        <source>The belts lift the acorns back up. Move them off, or dig faster.</source>
        <translation>传送带会把橡果抬回去。把它们挪开，或者挖得更快。</translation>
    </message>
    <message>
        <source>Fish Market</source>
        <translation>鱼市</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Stowaway</source>
        <translation>偷渡客</translation>
    </message>
    <message>
        <source>Get the acorn down to the keel in four swaps.</source>
        <translation>用四步把橡果送到船底。</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>The lamp turns. Its belt brings fresh gems past the paint.</source>
        <translation>灯在旋转。传送带不断把新宝石带到颜料上。</translation>
    </message>
    <message>
        <source>Sea Mines</source>
        <translation>水雷</translation>
    </message>
    <message>
        <source>The mines drift round the island. Plan for where they will be.</source>
        <translation>水雷绕着小岛漂。要算好它们会漂到哪里。</translation>
    </message>
    <message>
        <source>Low Tide</source>
        <translation>退潮</translation>
    </message>
    <message>
        <source>The Galleon</source>
        <translation>大帆船</translation>
    </message>
    <message>
        <source>Bring the acorns down the masts, and unload the deck as it rolls.</source>
        <translation>把橡果从桅杆上送下来，再趁甲板滚动时卸完货。</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>冰屋</translation>
    </message>
    <message>
        <source>There is ice under the blocks as well.</source>
        <translation>木箱下面也有冰。</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>冰裂缝</translation>
    </message>
    <message>
        <source>Nothing matches down in the cracks but a column of three. Stripes do better.</source>
        <translation>裂缝里只能竖着凑三个。用条纹宝石更好。</translation>
    </message>
    <message>
        <source>Ski Lift</source>
        <translation>滑雪缆车</translation>
    </message>
    <message>
        <source>The lift carries the acorns up to the slope.</source>
        <translation>缆车把橡果送上雪坡。</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>薄冰</translation>
    </message>
    <message>
        <source>Melt all the ice before the gems run out.</source>
        <translation>在宝石用完之前融化所有的冰。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Stones slide in from the side, and pile up against the cliff.</source>
        <translation>石头从侧面滑进来，堆在崖壁旁。</translation>
    </message>
    <message>
        <source>Mammoth</source>
        <translation>猛犸象</translation>
    </message>
    <message>
        <source>The burst of a geode melts the ice round it.</source>
        <translation>晶洞炸开时会融化四周的冰。</translation>
    </message>
    <message>
        <source>Frozen Keys</source>
        <translation>冻住的钥匙</translation>
    </message>
    <message>
        <source>Meltwater</source>
        <translation>融水</translation>
    </message>
    <message>
        <source>Every match in the lake draws gems down through the glacier.</source>
        <translation>湖里的每次消除，都会带动冰川里的宝石。</translation>
    </message>
    <message>
        <source>The Ice Palace</source>
        <translation>冰宫</translation>
    </message>
    <message>
        <source>Two towers, a gate in chains, and a floor of thick ice.</source>
        <translation>两座塔楼，一道锁链门，还有厚厚的冰地板。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Sparklers</source>
        <translation>仙女棒</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Stripes rise from the engines. Clear the nose, and launch the acorn.</source>
        <translation>条纹宝石从发动机升起。清空箭头，把橡果发射出去。</translation>
    </message>
    <message>
        <source>Firecrackers</source>
        <translation>鞭炮</translation>
    </message>
    <message>
        <source>Two strings of bombs, one fuse after another. A stripe takes a whole string.</source>
        <translation>两串炸弹，一颗接一颗地到点。一颗条纹宝石就能拆掉一整串。</translation>
    </message>
    <message>
        <source>Rainbow Fountain</source>
        <translation>彩虹喷泉</translation>
    </message>
    <message>
        <source>Rainbows well up from below. Pair one with another special.</source>
        <translation>彩虹宝石从下面涌上来。把它和别的特殊宝石配成一对。</translation>
    </message>
    <message>
        <source>The wheel carries its stripes round. Fire each when it points at crates.</source>
        <translation>转轮带着条纹宝石转。等它对准木箱时再引爆。</translation>
    </message>
    <message>
        <source>One Big Bang</source>
        <translation>一声巨响</translation>
    </message>
    <message>
        <source>Too many gems for plain matches. Bring the specials to where they hit the most.</source>
        <translation>宝石太多，光靠普通消除不够。把特殊宝石送到能打得最多的地方。</translation>
    </message>
    <message>
        <source>Powder Magazine</source>
        <translation>火药库</translation>
    </message>
    <message>
        <source>The bombs are locked in, and their fuses are burning.</source>
        <translation>炸弹被锁在里面，导火索正在燃烧。</translation>
    </message>
    <message>
        <source>Roman Candles</source>
        <translation>罗马烛光</translation>
    </message>
    <message>
        <source>One tube shoots bombs, and the others shoot help.</source>
        <translation>一根管子射出炸弹，另外两根射出帮手。</translation>
    </message>
    <message>
        <source>Paper Lantern</source>
        <translation>纸灯笼</translation>
    </message>
    <message>
        <source>Wrapped gems drop in on the paint. Fire them where they splash the most.</source>
        <translation>包装宝石落在颜料上。在能溅得最广的地方引爆它们。</translation>
    </message>
    <message>
        <source>Grand Display</source>
        <translation>烟花大会</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>Angelfish</source>
        <translation>神仙鱼</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母</translation>
    </message>
    <message>
        <source>Gems rise through the tentacles, once those are free.</source>
        <translation>触手松开之后，宝石才能从那里升上来。</translation>
    </message>
    <message>
        <source>The Oyster</source>
        <translation>牡蛎</translation>
    </message>
    <message>
        <source>The shell opens on one side only.</source>
        <translation>贝壳只有一面是开口的。</translation>
    </message>
    <message>
        <source>Hermit Crab</source>
        <translation>寄居蟹</translation>
    </message>
    <message>
        <source>He is moving house: out of the small shell, into the large one.</source>
        <translation>它要搬家了：从小壳搬进大壳。</translation>
    </message>
    <message>
        <source>Kelp Forest</source>
        <translation>海藻林</translation>
    </message>
    <message>
        <source>Message in a Bottle</source>
        <translation>漂流瓶</translation>
    </message>
    <message>
        <source>Float the acorn up and out through the neck.</source>
        <translation>让橡果浮上去，从瓶口出来。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>海龟</translation>
    </message>
    <message>
        <source>The shell is hardest in the middle.</source>
        <translation>龟壳的正中间最硬。</translation>
    </message>
    <message>
        <source>Octopus Ink</source>
        <translation>章鱼的墨汁</translation>
    </message>
    <message>
        <source>Starfish</source>
        <translation>海星</translation>
    </message>
    <message>
        <source>The Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>The Gallery</source>
        <translation>画廊</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Four dabs of paint. Join them up.</source>
        <translation>四团颜料。把它们连成一片。</translation>
    </message>
    <message>
        <source>Triptych</source>
        <translation>三联画</translation>
    </message>
    <message>
        <source>Only the middle panel has paint. The hinges let it through.</source>
        <translation>只有中间那幅有颜料。它能从铰链处传过去。</translation>
    </message>
    <message>
        <source>Restoration</source>
        <translation>修复古画</translation>
    </message>
    <message>
        <source>Paint does not stick where ice is left.</source>
        <translation>还有冰的地方沾不上颜料。</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>悬挂雕塑</translation>
    </message>
    <message>
        <source>A flyer that starts on paint carries it to the hanging pieces.</source>
        <translation>从颜料上起飞的飞行宝石，会把颜料带到悬挂的小块上。</translation>
    </message>
    <message>
        <source>Four Strokes</source>
        <translation>四笔</translation>
    </message>
    <message>
        <source>Paint every cell with four swaps.</source>
        <translation>用四步涂满每一格。</translation>
    </message>
    <message>
        <source>Sculpture</source>
        <translation>雕塑</translation>
    </message>
    <message>
        <source>Chip the rubble away, and then the block.</source>
        <translation>先凿掉碎石，再凿开石料。</translation>
    </message>
    <message>
        <source>Mondrian</source>
        <translation>蒙德里安</translation>
    </message>
    <message>
        <source>Art Thief</source>
        <translation>盗画贼</translation>
    </message>
    <message>
        <source>Take the keys before the alarms go off.</source>
        <translation>在警报响起之前拿到钥匙。</translation>
    </message>
    <message>
        <source>Paint Roller</source>
        <translation>滚筒刷</translation>
    </message>
    <message>
        <source>Masterpiece</source>
        <translation>杰作</translation>
    </message>
    <message>
        <source>Unwrap the frame, unchain the canvas, and paint it to the corners.</source>
        <translation>拆开画框，解开画布，一直涂到四个角。</translation>
    </message>
    <message>
        <source>Deep Forest</source>
        <translation>密林</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Squirrel&apos;s Pantry</source>
        <translation>松鼠的粮仓</translation>
    </message>
    <message>
        <source>Acorns come from both ends of the branch, when you make room for them.</source>
        <translation>腾出空位，橡果就会从树枝的两端出来。</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translation>荆棘丛</translation>
    </message>
    <message>
        <source>Chains guard the moss, and it grows while you deal with them.</source>
        <translation>锁链护着苔藓。你对付锁链时，苔藓还在长。</translation>
    </message>
    <message>
        <source>Rabbit Warren</source>
        <translation>兔子洞</translation>
    </message>
    <message>
        <source>Three burrows, and each comes out somewhere else.</source>
        <translation>三个洞口，各通向不同的地方。</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>仙女环</translation>
    </message>
    <message>
        <source>The ring turns, and takes the moss with it.</source>
        <translation>圆环在转，苔藓也跟着转。</translation>
    </message>
    <message>
        <source>Woodpile</source>
        <translation>柴堆</translation>
    </message>
    <message>
        <source>The crates hold up the top rows. Choose when to let them drop.</source>
        <translation>木箱撑着上面的几行。选好让它们落下的时机。</translation>
    </message>
    <message>
        <source>The Walled Spring</source>
        <translation>围墙里的泉眼</translation>
    </message>
    <message>
        <source>Moss cannot cross a wall, and neither can your matches&apos; hits. Hold the gap.</source>
        <translation>苔藓过不了墙，消除也打不过墙。守住缺口。</translation>
    </message>
    <message>
        <source>Owl at Night</source>
        <translation>夜里的猫头鹰</translation>
    </message>
    <message>
        <source>Fallen Log</source>
        <translation>倒下的树干</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>老橡树</translation>
    </message>
    <message>
        <source>Shake the acorns out of the crown, and keep the moss off the roots.</source>
        <translation>把橡果从树冠上摇下来，别让苔藓爬满树根。</translation>
    </message>
    <message>
        <source>Clock Tower</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>钟摆</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Two wheels turn against each other.</source>
        <translation>两个齿轮朝相反的方向转。</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Everything must pass the neck.</source>
        <translation>一切都得从瓶颈通过。</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <translation>布谷鸟</translation>
    </message>
    <message>
        <source>A flyer pops out every other swap. Send it to the weights.</source>
        <translation>每两步就弹出一颗飞行宝石。派它去打钟锤。</translation>
    </message>
    <message>
        <source>Escapement</source>
        <translation>擒纵轮</translation>
    </message>
    <message>
        <source>The wheel turns one step after each swap.</source>
        <translation>每交换一次，轮子就转一格。</translation>
    </message>
    <message>
        <source>Alarm Clock</source>
        <translation>闹钟</translation>
    </message>
    <message>
        <source>A bomb at each hour, and the hours come in order.</source>
        <translation>每个钟点一颗炸弹，按顺序到点。</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>配重</translation>
    </message>
    <message>
        <source>Winding Key</source>
        <translation>发条钥匙</translation>
    </message>
    <message>
        <source>The keys ride a belt that only passes through the room.</source>
        <translation>钥匙在传送带上，而传送带只是从房间里路过。</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>The dial turns, the fuses burn, and the hub must crack before the last stroke.</source>
        <translation>表盘在转，导火索在烧。最后一声钟响之前，必须敲开轴心。</translation>
    </message>
    <message>
        <source>Royal Road</source>
        <translation>御道</translation>
    </message>
    <message>
        <source>The Sceptre</source>
        <translation>权杖</translation>
    </message>
    <message>
        <source>The acorn sits on the jewel. The whole shaft lies below.</source>
        <translation>橡果停在宝珠上。下面还有整根杖身。</translation>
    </message>
    <message>
        <source>The Treasury</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>The vault has two doors, one behind the other.</source>
        <translation>金库有两道门，一前一后。</translation>
    </message>
    <message>
        <source>Court Jester</source>
        <translation>宫廷小丑</translation>
    </message>
    <message>
        <source>The Royal Seal</source>
        <translation>御玺</translation>
    </message>
    <message>
        <source>The last puzzle: five swaps, and not a gem left.</source>
        <translation>最后一道谜题：五步，一颗不剩。</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>护城河</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>巨龙</translation>
    </message>
    <message>
        <source>It breathes bombs. Its eggs lie at the far end of the cave.</source>
        <translation>它会喷炸弹。它的蛋在洞穴的最深处。</translation>
    </message>
    <message>
        <source>Secret Passage</source>
        <translation>密道</translation>
    </message>
    <message>
        <source>The Four Seasons</source>
        <translation>四季</translation>
    </message>
    <message>
        <source>A corner for each season.</source>
        <translation>每个角落是一个季节。</translation>
    </message>
    <message>
        <source>Coronation</source>
        <translation>加冕</translation>
    </message>
    <message>
        <source>Free the keys from its points, crack its jewels, and gild the whole crown.</source>
        <translation>从冠尖取下钥匙，敲开冠上的宝石，再给整顶王冠镀上金。</translation>
    </message>
    <message>
        <source>More levels: gems</source>
        <translation>更多关卡：宝石</translation>
    </message>
    <message>
        <source>Levels that were once part of Gem Garden. Those with a line of guidance were written by a language model. All others are generated.</source>
        <translation>这些关卡曾属于宝石花园。带有一行提示的关卡由语言模型编写，其余都是生成的。</translation>
    </message>
    <message>
        <source>Each wing holds a pair of specials. Six drops cling to the butterfly.</source>
        <translation>每只翅膀上都有一对特殊宝石。六颗水滴沾在蝴蝶身上。</translation>
    </message>
    <message>
        <source>Rainbow Taps</source>
        <translation>彩虹龙头</translation>
    </message>
    <message>
        <source>A tap runs only when a gem leaves its column.</source>
        <translation>只有龙头下面那一列有宝石被消除，它才会出东西。</translation>
    </message>
    <message>
        <source>Down one shaft and up the other. A match at the top right moves both.</source>
        <translation>从一口井下去，从另一口井上来。在右上方消除，两边都会动。</translation>
    </message>
    <message>
        <source>The moat has frozen over, but the water still flows underneath.</source>
        <translation>护城河结了冰，但冰下的水还在流。</translation>
    </message>
    <message>
        <source>A language model designed the pictures, patterns and goals. A search chose the colours that it left open, and the numbers of the goals.</source>
        <translation>图画、图案和目标由语言模型设计。其中留空的颜色和目标的数值由搜索选定。</translation>
    </message>
    <message>
        <source>Little Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Every picture is a puzzle. Clear the fish and all of its water.</source>
        <translation>每幅图都是一道谜题。把小鱼和周围的水全部消掉。</translation>
    </message>
    <message>
        <source>First Flight</source>
        <translation>初次起飞</translation>
    </message>
    <message>
        <source>Free the chick: bring it down to the floor. Fewer clicks earn more stars.</source>
        <translation>救出小鸡：让它落到底。点击越少，星星越多。</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Clicks are counted here. Let groups of one colour join, and take them together.</source>
        <translation>这一关限制点击次数。让同色的几组连起来，再一起消掉。</translation>
    </message>
    <message>
        <source>Not So Fast</source>
        <translation>别着急</translation>
    </message>
    <message>
        <source>The largest group can be the wrong click. One red tile has yet to join the others.</source>
        <translation>最大的一组可能是错的。还有一块红色没有归队。</translation>
    </message>
    <message>
        <source>This one asks for points. The board need not be clear, though that pays 1,000.</source>
        <translation>这一关要的是分数。不必全部消完，不过消完可得 1,000 分。</translation>
    </message>
    <message>
        <source>A chick is riding the spout. Free it, and clear the whole sea.</source>
        <translation>小鸡坐在水柱上。救出它，再消掉整片大海。</translation>
    </message>
    <message>
        <source>Desert Gold</source>
        <translation>沙漠黄金</translation>
    </message>
    <message>
        <source>Take out what lies between the golden steps, and they fall into one.</source>
        <translation>消掉金色台阶之间的方块，它们就会落到一起。</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>Siesta</source>
        <translation>午睡</translation>
    </message>
    <message>
        <source>The sun is asleep. Clear every other colour, and it wakes for the last click.</source>
        <translation>太阳睡着了。消掉其他所有颜色，它就会醒来，留给最后一击。</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇</translation>
    </message>
    <message>
        <source>A tile that stands alone under a chick needs a partner first.</source>
        <translation>小鸡下面落单的方块，得先找到同伴。</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>骆驼</translation>
    </message>
    <message>
        <source>Sleeping tiles fall, but their columns never close. Pair things up around them.</source>
        <translation>沉睡的方块会下落，但它们所在的列不会合拢。在它们周围配对。</translation>
    </message>
    <message>
        <source>The pool holds the sand at just the right height. Drink later.</source>
        <translation>水池正好把沙子托在合适的高度。待会儿再喝。</translation>
    </message>
    <message>
        <source>Flying Carpet</source>
        <translation>飞毯</translation>
    </message>
    <message>
        <source>The Golden Mask</source>
        <translation>黄金面具</translation>
    </message>
    <message>
        <source>Starry Night</source>
        <translation>繁星之夜</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Under PopStar even a pair pays, and a tidy ending pays 2,000.</source>
        <translation>在消灭星星规则下，两块也有分，收尾干净可得 2,000 分。</translation>
    </message>
    <message>
        <source>Lift-Off</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>夜猫子</translation>
    </message>
    <message>
        <source>Six clicks, and five times the square: one huge group beats several good ones.</source>
        <translation>只有六次点击，得分是块数平方的五倍：一大组胜过好几组。</translation>
    </message>
    <message>
        <source>Bedsheet Ghost</source>
        <translation>床单幽灵</translation>
    </message>
    <message>
        <source>Little Green Visitor</source>
        <translation>绿色小访客</translation>
    </message>
    <message>
        <source>Its arms and feelers are worth most as one body.</source>
        <translation>手脚和触角连成一体才最值钱。</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>Ringed Planet</source>
        <translation>带环的行星</translation>
    </message>
    <message>
        <source>The two stars are each alone of their colour, and will stay. The goal has room for them.</source>
        <translation>两颗星各是自己颜色里唯一的一块，消不掉。目标给它们留了位置。</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>Whatever is above the hole falls two rows. Pair it up before that.</source>
        <translation>黑洞上方的方块会下落两行。先给它们配好对。</translation>
    </message>
    <message>
        <source>Harvest Time</source>
        <translation>丰收时节</translation>
    </message>
    <message>
        <source>The stalk will stay whatever you do. Leave little else.</source>
        <translation>果柄无论如何都会留下。别的尽量少留。</translation>
    </message>
    <message>
        <source>The spots must find the stem.</source>
        <translation>白点得和菌柄会合。</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <translation>枫叶</translation>
    </message>
    <message>
        <source>Sly Fox</source>
        <translation>狡猾的狐狸</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>干草堆</translation>
    </message>
    <message>
        <source>The chick is deep inside. Only what is under it matters.</source>
        <translation>小鸡埋在深处。只有它下面的方块才要紧。</translation>
    </message>
    <message>
        <source>Bunch of Grapes</source>
        <translation>一串葡萄</translation>
    </message>
    <message>
        <source>Fence Post</source>
        <translation>篱笆桩</translation>
    </message>
    <message>
        <source>Pull the post, and the two fields close up. There is work to do before that.</source>
        <translation>拔掉木桩，两块田就会合拢。在那之前还有活要干。</translation>
    </message>
    <message>
        <source>The Great Pumpkin</source>
        <translation>大南瓜</translation>
    </message>
    <message>
        <source>Keep the candlelight together: its eyes and its grin must all go.</source>
        <translation>让烛光聚在一起：眼睛和笑脸都得消掉。</translation>
    </message>
    <message>
        <source>Candy Stripes</source>
        <translation>糖果条纹</translation>
    </message>
    <message>
        <source>Take one stripe, and the rows slide the next into its twin.</source>
        <translation>消掉一道条纹，各行一滑，下一道就和同色的连上了。</translation>
    </message>
    <message>
        <source>Here the score counts, in six clicks. Roll the snow into one ball.</source>
        <translation>这一关看分数，只能点六次。把雪滚成一个大球。</translation>
    </message>
    <message>
        <source>Ski Jump</source>
        <translation>跳台滑雪</translation>
    </message>
    <message>
        <source>Chicks slide with their rows. Clear on their left, and they change columns.</source>
        <translation>小鸡会随所在的行滑动。消掉它左边的方块，它就换了一列。</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Mitten</source>
        <translation>连指手套</translation>
    </message>
    <message>
        <source>Four clicks cannot clear it all. Leave as little as you can.</source>
        <translation>四次点击消不完。尽量少留一些。</translation>
    </message>
    <message>
        <source>Crack in the Ice</source>
        <translation>冰上的裂缝</translation>
    </message>
    <message>
        <source>The Tall Fir</source>
        <translation>大冷杉</translation>
    </message>
    <message>
        <source>Every bauble costs a click, unless you slide it into its like.</source>
        <translation>每个彩球都要花一次点击，除非把它滑到同色的旁边。</translation>
    </message>
    <message>
        <source>Think Twice</source>
        <translation>三思而行</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>掉队者</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>垫脚石</translation>
    </message>
    <message>
        <source>Dig out the green at once, and the chick lands on a tile that nothing can reach.</source>
        <translation>马上挖掉绿色，小鸡就会卡在消不掉的方块上。</translation>
    </message>
    <message>
        <source>Two Halves</source>
        <translation>两半</translation>
    </message>
    <message>
        <source>There is no click to spare for pink twice.</source>
        <translation>没有多余的点击让你消两次粉色。</translation>
    </message>
    <message>
        <source>The Shelf</source>
        <translation>搁板</translation>
    </message>
    <message>
        <source>The shelf lifts four columns by two. Use the step while it is there.</source>
        <translation>搁板把四列垫高了两格。趁台阶还在，好好利用。</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>The kite is worth too little without the bows of its tail.</source>
        <translation>少了尾巴上的蝴蝶结，风筝就不值几分。</translation>
    </message>
    <message>
        <source>Pillow Talk</source>
        <translation>枕边话</translation>
    </message>
    <message>
        <source>The sleepers will not budge, so the yellow must go at just the right moment.</source>
        <translation>沉睡的方块不肯挪动，所以黄色得在恰当的时候消掉。</translation>
    </message>
    <message>
        <source>Sliding Doors</source>
        <translation>滑动门</translation>
    </message>
    <message>
        <source>Once the door has gone, every row shifts. Get the rows ready first.</source>
        <translation>门一消失，每一行都会移动。先把各行准备好。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Each step holds its column one higher than the last. That is what lines things up.</source>
        <translation>每级台阶都比前一级高一格。方块正是靠它对齐的。</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>Hot-Air Balloon</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>Do not burst it yet. The sky has to be sorted while it still holds everything up.</source>
        <translation>先别戳破它。趁它还托着一切，把天空理好。</translation>
    </message>
    <message>
        <source>Chick Rescue</source>
        <translation>小鸡救援</translation>
    </message>
    <message>
        <source>Three in a Nest</source>
        <translation>一窝三只</translation>
    </message>
    <message>
        <source>Reach the score, and free the chick as well.</source>
        <translation>既要达到分数，也要救出小鸡。</translation>
    </message>
    <message>
        <source>Piggyback</source>
        <translation>叠罗汉</translation>
    </message>
    <message>
        <source>Three chicks share a column. Each that leaves lets the rest drop a row.</source>
        <translation>三只小鸡在同一列。每飞走一只，其余的就再落一行。</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>破壳</translation>
    </message>
    <message>
        <source>Free it, and sweep up all of the shell.</source>
        <translation>救出它，再把蛋壳收拾干净。</translation>
    </message>
    <message>
        <source>Cat Below</source>
        <translation>树下有猫</translation>
    </message>
    <message>
        <source>Three chicks, and one cat to get them past.</source>
        <translation>三只小鸡，都得从这只猫身边溜过去。</translation>
    </message>
    <message>
        <source>Garden Slide</source>
        <translation>花园滑梯</translation>
    </message>
    <message>
        <source>A chick on a sleeper&apos;s back goes free with the very last click.</source>
        <translation>站在沉睡方块上的小鸡，要到最后一击才能获救。</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Snail Mail</source>
        <translation>蜗牛快递</translation>
    </message>
    <message>
        <source>The Henhouse</source>
        <translation>鸡舍</translation>
    </message>
    <message>
        <source>Six chicks, on the roof and at the windows. Leave none behind.</source>
        <translation>六只小鸡，有的在屋顶，有的在窗口。一只也别落下。</translation>
    </message>
    <message>
        <source>Best for Last</source>
        <translation>压轴好戏</translation>
    </message>
    <message>
        <source>Buried Gem</source>
        <translation>深埋的宝石</translation>
    </message>
    <message>
        <source>Bat Nap</source>
        <translation>蝙蝠打盹</translation>
    </message>
    <message>
        <source>The sleepers pay the same however you play. The other colours must make up the score.</source>
        <translation>沉睡的方块得分是固定的。差的分数得靠其他颜色来补。</translation>
    </message>
    <message>
        <source>Stalagmites</source>
        <translation>石笋</translation>
    </message>
    <message>
        <source>A colour can cross a spike only over its tip.</source>
        <translation>颜色只能从石笋尖上越过去。</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>钥匙孔</translation>
    </message>
    <message>
        <source>The brown is the wrong first click. Look at what it holds level.</source>
        <translation>第一下点棕色是错的。看看它把什么托平了。</translation>
    </message>
    <message>
        <source>Glow-Worms</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Sleeping Bear</source>
        <translation>冬眠的熊</translation>
    </message>
    <message>
        <source>Clear its muzzle too, without waking it.</source>
        <translation>把它的口鼻也消掉，别吵醒它。</translation>
    </message>
    <message>
        <source>Canary</source>
        <translation>金丝雀</translation>
    </message>
    <message>
        <source>Wake the crystals and free both chicks, with few clicks to spare.</source>
        <translation>唤醒水晶，救出两只小鸡，点击次数所剩无几。</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>The Dragon&apos;s Hoard</source>
        <translation>巨龙的宝藏</translation>
    </message>
    <message>
        <source>Take every coin, and the cave around them, before the dragon wakes.</source>
        <translation>在巨龙醒来之前，拿走每一枚金币，连洞壁也不留。</translation>
    </message>
    <message>
        <source>Flags and Sails</source>
        <translation>旗与帆</translation>
    </message>
    <message>
        <source>Chequered Flag</source>
        <translation>方格旗</translation>
    </message>
    <message>
        <source>Every square is an island. One click can shift a whole column into step.</source>
        <translation>每个方格都是孤岛。一次点击就能让整列对上。</translation>
    </message>
    <message>
        <source>Lifebuoy</source>
        <translation>救生圈</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>人字纹</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>格子呢</translation>
    </message>
    <message>
        <source>Five clicks. The spiral is one of them, but when?</source>
        <translation>五次点击。漩涡占其中一次，可是该什么时候点？</translation>
    </message>
    <message>
        <source>Reef Knot</source>
        <translation>平结</translation>
    </message>
    <message>
        <source>Hauling on the long rope first only tightens it.</source>
        <translation>先拉那根长绳，只会越拉越紧。</translation>
    </message>
    <message>
        <source>Shipping Containers</source>
        <translation>集装箱</translation>
    </message>
    <message>
        <source>Tall Ship</source>
        <translation>大帆船</translation>
    </message>
    <message>
        <source>Bring the lookout down, and furl all the sails as one.</source>
        <translation>让瞭望的小鸡下来，再把所有的帆一起收起。</translation>
    </message>
    <message>
        <source>The Royal Gallery</source>
        <translation>皇家画廊</translation>
    </message>
    <message>
        <source>Queen of Hearts</source>
        <translation>红心王后</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>盾徽</translation>
    </message>
    <message>
        <source>Sword in the Stone</source>
        <translation>石中剑</translation>
    </message>
    <message>
        <source>The sword comes out last.</source>
        <translation>宝剑要最后拔出。</translation>
    </message>
    <message>
        <source>The Knight</source>
        <translation>骑士</translation>
    </message>
    <message>
        <source>Frog Prince</source>
        <translation>青蛙王子</translation>
    </message>
    <message>
        <source>Tower Window</source>
        <translation>高塔之窗</translation>
    </message>
    <message>
        <source>The long hair is the quick way down, but only part of the way.</source>
        <translation>长发是下塔的捷径，但只通到半路。</translation>
    </message>
    <message>
        <source>Rose Window</source>
        <translation>玫瑰花窗</translation>
    </message>
    <message>
        <source>Royal Goblet</source>
        <translation>御用金杯</translation>
    </message>
    <message>
        <source>Prise out every jewel, and save the gold for last.</source>
        <translation>撬下每一颗宝石，把黄金留到最后。</translation>
    </message>
    <message>
        <source>All of it at once: free the three lookouts, raze the walls, and open the golden gate last.</source>
        <translation>一次全来：救出三只放哨的小鸡，拆掉城墙，最后打开金色的大门。</translation>
    </message>
    <message>
        <source>More levels: blocks</source>
        <translation>更多关卡：方块</translation>
    </message>
    <message>
        <source>Generated levels that were once in Clean Sweep.</source>
        <translation>曾属于主线旅程的生成关卡。</translation>
    </message>
    <message>
        <source>Five clicks only. Mend the snake before you take it.</source>
        <translation>只能点五次。先把蛇接起来再消。</translation>
    </message>
    <message>
        <source>Its stripes are in pieces. Pick one colour, and join all that you can of it.</source>
        <translation>它的条纹四分五裂。选定一种颜色，尽量把它连成一片。</translation>
    </message>
    <message>
        <source>The night is worth more than the sparks. Clear them out of its way.</source>
        <translation>夜空比火花更值钱。先把挡路的火花消掉。</translation>
    </message>
    <message>
        <source>Four clicks to clear as much as you can. Let groups join before you take them.</source>
        <translation>用四次点击消掉尽可能多的方块。先让同色的连起来再消。</translation>
    </message>
    <message>
        <source>Sleepers slide with their rows too.</source>
        <translation>沉睡的方块也会随所在的行滑动。</translation>
    </message>
    <message>
        <source>Let the two small floes drift into the big one first.</source>
        <translation>先让两小块浮冰漂到大浮冰上。</translation>
    </message>
    <message>
        <source>In this chapter the largest group is always the wrong first click. Ask what it would leave behind.</source>
        <translation>本章里，第一下点最大的一组总是错的。想想它会留下什么。</translation>
    </message>
    <message>
        <source>Both chicks sit over one plank. Pull it whole, and you cannot save them both.</source>
        <translation>两只小鸡坐在同一块木板上方。整块抽走，就没法两只都救了。</translation>
    </message>
    <message>
        <source>More levels: boxes</source>
        <translation>更多关卡：箱子</translation>
    </message>
    <message>
        <source>Levels that were once part of The Warehouse. They are generated.</source>
        <translation>曾属于“大仓库”的关卡，均由程序生成。</translation>
    </message>
    <message>
        <source>A language model wrote the first nine levels and drew the warehouses of the last chapter. A search placed the boxes in those, and made all other levels to the model&apos;s briefs.</source>
        <translation>前九关由语言模型编写，最后一章的仓库也由它绘制，其中的箱子由搜索程序摆放。其余关卡均由搜索程序按模型提出的要求生成。</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <translation>四面来风</translation>
    </message>
    <message>
        <source>All four are one push from home, and they cannot all go straight there.</source>
        <translation>四个箱子都只差一步，却不能全都直接推过去。</translation>
    </message>
    <message>
        <source>Behind the Hedge</source>
        <translation>绕到树篱后</translation>
    </message>
    <message>
        <source>The side of the box that you need may be a long walk away. Go round the wall.</source>
        <translation>要推的那一面可能得走很远才到。绕着墙走过去吧。</translation>
    </message>
    <message>
        <source>So Near</source>
        <translation>近在咫尺</translation>
    </message>
    <message>
        <source>The goal is next door, but there is no room to push from the left.</source>
        <translation>目标就在旁边，可左边没有站脚的地方。</translation>
    </message>
    <message>
        <source>Keep the Loop Open</source>
        <translation>别堵住环路</translation>
    </message>
    <message>
        <source>Two Down the Lane</source>
        <translation>双箱过巷</translation>
    </message>
    <message>
        <source>Garden Circuit</source>
        <translation>花园环线</translation>
    </message>
    <message>
        <source>The Scenic Route</source>
        <translation>观光路线</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <translation>8 字路</translation>
    </message>
    <message>
        <source>Back Stairs</source>
        <translation>后楼梯</translation>
    </message>
    <message>
        <source>Plug in the Middle</source>
        <translation>中间的塞子</translation>
    </message>
    <message>
        <source>Weathervane</source>
        <translation>风向标</translation>
    </message>
    <message>
        <source>First Things First</source>
        <translation>先来后到</translation>
    </message>
    <message>
        <source>Bottom Drawer</source>
        <translation>最底层的抽屉</translation>
    </message>
    <message>
        <source>A box on a goal can shut off the goals behind it. Fill the deepest one first.</source>
        <translation>就位的箱子会挡住它后面的目标。先填最里面的那个。</translation>
    </message>
    <message>
        <source>The Odd One Out</source>
        <translation>落单的目标</translation>
    </message>
    <message>
        <source>Corner Cupboard</source>
        <translation>墙角柜</translation>
    </message>
    <message>
        <source>Picture the last push: where will you stand? Then work backwards.</source>
        <translation>想想最后一推：你要站在哪里？然后倒着推演。</translation>
    </message>
    <message>
        <source>From Both Ends</source>
        <translation>从两头填起</translation>
    </message>
    <message>
        <source>Two Pairs</source>
        <translation>两对</translation>
    </message>
    <message>
        <source>Last in the Gap</source>
        <translation>缺口留到最后</translation>
    </message>
    <message>
        <source>Square and Spare</source>
        <translation>四加一</translation>
    </message>
    <message>
        <source>The Tall Shelf</source>
        <translation>高货架</translation>
    </message>
    <message>
        <source>One Head Start</source>
        <translation>先到一步</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Parking Places</source>
        <translation>临时停靠</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>你先请</translation>
    </message>
    <message>
        <source>Boxes get in each other&apos;s way. Park one where it can wait, and come back for it.</source>
        <translation>箱子会互相挡路。先把一个停在不碍事的地方，回头再来推。</translation>
    </message>
    <message>
        <source>The Lay-by</source>
        <translation>避车湾</translation>
    </message>
    <message>
        <source>A good parking place is one that you can push the box out of again.</source>
        <translation>好的停车位，是还能把箱子再推出来的地方。</translation>
    </message>
    <message>
        <source>Three-Point Turn</source>
        <translation>三点掉头</translation>
    </message>
    <message>
        <source>Round the Pillar</source>
        <translation>绕柱而行</translation>
    </message>
    <message>
        <source>Cloud Steps</source>
        <translation>云梯</translation>
    </message>
    <message>
        <source>Waiting Room</source>
        <translation>候车室</translation>
    </message>
    <message>
        <source>Blind Alley</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>调车场</translation>
    </message>
    <message>
        <source>Double Parked</source>
        <translation>并排停车</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Open and Shut</source>
        <translation>开门关门</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>挡一下门</translation>
    </message>
    <message>
        <source>A box in a doorway shuts it. Sometimes that is just where it has to wait.</source>
        <translation>箱子停在门口，门就关上了。有时它恰恰得等在那里。</translation>
    </message>
    <message>
        <source>Side Entrance</source>
        <translation>侧门</translation>
    </message>
    <message>
        <source>Before you shut one door, make sure that you can get round by another.</source>
        <translation>关上一扇门之前，先确认还能从另一扇绕过去。</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>门挡</translation>
    </message>
    <message>
        <source>Three Cabins</source>
        <translation>三间船舱</translation>
    </message>
    <message>
        <source>Revolving Door</source>
        <translation>旋转门</translation>
    </message>
    <message>
        <source>Upstairs, Downstairs</source>
        <translation>楼上楼下</translation>
    </message>
    <message>
        <source>The Hatch</source>
        <translation>舱口</translation>
    </message>
    <message>
        <source>Airlock</source>
        <translation>气闸</translation>
    </message>
    <message>
        <source>Swing Doors</source>
        <translation>双开门</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Not Home Yet</source>
        <translation>还没到家</translation>
    </message>
    <message>
        <source>Excuse Me</source>
        <translation>借过</translation>
    </message>
    <message>
        <source>A box that starts on a goal is not always done. Push it off, and bring it back later.</source>
        <translation>一开始就在目标上的箱子未必算完事。先推开，回头再送回来。</translation>
    </message>
    <message>
        <source>Two Sentries</source>
        <translation>两名哨兵</translation>
    </message>
    <message>
        <source>The Far Chamber</source>
        <translation>远处的房间</translation>
    </message>
    <message>
        <source>Half Done</source>
        <translation>完成一半</translation>
    </message>
    <message>
        <source>Green is not a promise. Ask which boxes stand where you need to walk.</source>
        <translation>变绿不等于到位。看看哪些箱子挡在你要走的路上。</translation>
    </message>
    <message>
        <source>Only One Left</source>
        <translation>只差一个</translation>
    </message>
    <message>
        <source>Stand Aside</source>
        <translation>靠边站</translation>
    </message>
    <message>
        <source>Clear the Hall</source>
        <translation>清空门厅</translation>
    </message>
    <message>
        <source>Changing the Guard</source>
        <translation>卫兵换岗</translation>
    </message>
    <message>
        <source>Courtly Dance</source>
        <translation>宫廷舞</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Turning Room</source>
        <translation>掉头的地方</translation>
    </message>
    <message>
        <source>In a corridor a box can only go on. Turn it in the room at the end.</source>
        <translation>箱子在通道里只能往前走。到尽头的房间里再掉头。</translation>
    </message>
    <message>
        <source>Up Line, Down Line</source>
        <translation>上行与下行</translation>
    </message>
    <message>
        <source>With two corridors, one can hold a box while you walk through the other.</source>
        <translation>有两条通道时，一条停箱子，另一条留给自己走。</translation>
    </message>
    <message>
        <source>Return Ticket</source>
        <translation>往返票</translation>
    </message>
    <message>
        <source>The Lower Gallery</source>
        <translation>下层巷道</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>The Long Adit</source>
        <translation>长平巷</translation>
    </message>
    <message>
        <source>Passing Loop</source>
        <translation>会让线</translation>
    </message>
    <message>
        <source>Out Before In</source>
        <translation>先出后进</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>矿车</translation>
    </message>
    <message>
        <source>The Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Changing Places</source>
        <translation>交换位置</translation>
    </message>
    <message>
        <source>Fair Exchange</source>
        <translation>公平交换</translation>
    </message>
    <message>
        <source>The goal in a box&apos;s own room may be meant for the other box. Let them change rooms.</source>
        <translation>同一个房间里的目标，也许是留给另一个箱子的。让它们交换房间吧。</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>隔壁邻居</translation>
    </message>
    <message>
        <source>Across the Border</source>
        <translation>越过边界</translation>
    </message>
    <message>
        <source>Two Oases</source>
        <translation>两片绿洲</translation>
    </message>
    <message>
        <source>There is only one way through, so one box has to stand aside while the other comes in.</source>
        <translation>只有一条路，所以一个箱子进来时，另一个得先让开。</translation>
    </message>
    <message>
        <source>Bazaar</source>
        <translation>集市</translation>
    </message>
    <message>
        <source>Mirror Image</source>
        <translation>镜中倒影</translation>
    </message>
    <message>
        <source>The Go-Between</source>
        <translation>中间人</translation>
    </message>
    <message>
        <source>Caravan Road</source>
        <translation>商队之路</translation>
    </message>
    <message>
        <source>Two-Way Traffic</source>
        <translation>双向通行</translation>
    </message>
    <message>
        <source>Too Good to Be True</source>
        <translation>哪有这种好事</translation>
    </message>
    <message>
        <source>Here the push that looks best often loses. Before you make it, ask what it shuts off.</source>
        <translation>在这里，看起来最好的一推往往会输。动手之前，先想想它会堵住什么。</translation>
    </message>
    <message>
        <source>False Friends</source>
        <translation>貌似好棋</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>临阵却步</translation>
    </message>
    <message>
        <source>Black Ice</source>
        <translation>暗冰</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>三思而行</translation>
    </message>
    <message>
        <source>Hall of Icicles</source>
        <translation>冰柱大厅</translation>
    </message>
    <message>
        <source>Crevasses</source>
        <translation>冰裂缝</translation>
    </message>
    <message>
        <source>Slippery Slope</source>
        <translation>一滑到底</translation>
    </message>
    <message>
        <source>Round the Docks</source>
        <translation>绕行码头</translation>
    </message>
    <message>
        <source>The Long Pier</source>
        <translation>长栈桥</translation>
    </message>
    <message>
        <source>Going round again, with more in the way. A box can block the very loop that you need.</source>
        <translation>又要绕路了，这次障碍更多。箱子可能正好堵住你要走的环路。</translation>
    </message>
    <message>
        <source>Round the Lighthouse</source>
        <translation>绕过灯塔</translation>
    </message>
    <message>
        <source>Capstan</source>
        <translation>绞盘</translation>
    </message>
    <message>
        <source>Upper Deck, Lower Deck</source>
        <translation>上下甲板</translation>
    </message>
    <message>
        <source>Breakwater</source>
        <translation>防波堤</translation>
    </message>
    <message>
        <source>Lone Sailor</source>
        <translation>孤帆</translation>
    </message>
    <message>
        <source>Tacking</source>
        <translation>迎风换舷</translation>
    </message>
    <message>
        <source>Dry Dock</source>
        <translation>干船坞</translation>
    </message>
    <message>
        <source>The Canals</source>
        <translation>运河</translation>
    </message>
    <message>
        <source>Sailor&apos;s Knot</source>
        <translation>水手结</translation>
    </message>
    <message>
        <source>Packing by Night</source>
        <translation>夜间装箱</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>熄灯</translation>
    </message>
    <message>
        <source>Work out the order of the goals first, and then where the boxes wait for their turn.</source>
        <translation>先想好填目标的顺序，再想箱子在哪里排队等候。</translation>
    </message>
    <message>
        <source>Six to Stow</source>
        <translation>六箱入库</translation>
    </message>
    <message>
        <source>The Set Square</source>
        <translation>直角尺</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>之字形</translation>
    </message>
    <message>
        <source>The Last Gap</source>
        <translation>最后的空位</translation>
    </message>
    <message>
        <source>Midnight Stocktake</source>
        <translation>午夜盘点</translation>
    </message>
    <message>
        <source>Against the Wall</source>
        <translation>靠墙排好</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Gridlock</source>
        <translation>水泄不通</translation>
    </message>
    <message>
        <source>Musical Chairs</source>
        <translation>抢椅子</translation>
    </message>
    <message>
        <source>Space is short here. The same box may have to be parked again and again.</source>
        <translation>这里地方很小。同一个箱子可能得反复挪位。</translation>
    </message>
    <message>
        <source>Tailback</source>
        <translation>排长队</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>高峰时段</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>The Crowded Bailey</source>
        <translation>拥挤的城堡外庭</translation>
    </message>
    <message>
        <source>Give Way</source>
        <translation>让行</translation>
    </message>
    <message>
        <source>Round the Well</source>
        <translation>绕井而行</translation>
    </message>
    <message>
        <source>The Long Queue</source>
        <translation>长龙</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>客满</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>门楼</translation>
    </message>
    <message>
        <source>A House of Doors</source>
        <translation>千门之屋</translation>
    </message>
    <message>
        <source>The Spare Room</source>
        <translation>空房间</translation>
    </message>
    <message>
        <source>Every doorway is a parking place too, at the price of one way round.</source>
        <translation>每个门口也都是停车位，代价是少一条可绕的路。</translation>
    </message>
    <message>
        <source>Front Door, Back Door</source>
        <translation>前门后门</translation>
    </message>
    <message>
        <source>Through the Suite</source>
        <translation>穿过套间</translation>
    </message>
    <message>
        <source>The Busy Porch</source>
        <translation>忙碌的门廊</translation>
    </message>
    <message>
        <source>Knock Twice</source>
        <translation>敲两下门</translation>
    </message>
    <message>
        <source>Stable Door</source>
        <translation>上下两扇门</translation>
    </message>
    <message>
        <source>The Middle Passage</source>
        <translation>中间的过道</translation>
    </message>
    <message>
        <source>One In, One Out</source>
        <translation>一进一出</translation>
    </message>
    <message>
        <source>The Loose Hinge</source>
        <translation>松动的合页</translation>
    </message>
    <message>
        <source>Triple Gate</source>
        <translation>三重门</translation>
    </message>
    <message>
        <source>Undo to Do</source>
        <translation>不破不立</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>These look nearly finished. You will have to take them apart first.</source>
        <translation>这些关卡看着快完成了，可你得先把它们拆开。</translation>
    </message>
    <message>
        <source>Four Out of Five</source>
        <translation>五中有四</translation>
    </message>
    <message>
        <source>The Latecomer</source>
        <translation>迟到者</translation>
    </message>
    <message>
        <source>Constellation</source>
        <translation>星座</translation>
    </message>
    <message>
        <source>Start from Scratch</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>Loose Thread</source>
        <translation>线头</translation>
    </message>
    <message>
        <source>House of Cards</source>
        <translation>纸牌屋</translation>
    </message>
    <message>
        <source>Spring Cleaning</source>
        <translation>大扫除</translation>
    </message>
    <message>
        <source>Sliding Tiles</source>
        <translation>滑块拼图</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>面具</translation>
    </message>
    <message>
        <source>Single File</source>
        <translation>鱼贯而行</translation>
    </message>
    <message>
        <source>Twin Bores</source>
        <translation>双洞隧道</translation>
    </message>
    <message>
        <source>A goal in a corridor closes it for good. Finish your errands before you fill it.</source>
        <translation>填上通道里的目标，通道就永远封住了。先把别的事办完。</translation>
    </message>
    <message>
        <source>There and Back Again</source>
        <translation>去而复返</translation>
    </message>
    <message>
        <source>Blocked Drain</source>
        <translation>堵住的水管</translation>
    </message>
    <message>
        <source>Three Caverns</source>
        <translation>三个洞穴</translation>
    </message>
    <message>
        <source>Sealing the Shaft</source>
        <translation>封井</translation>
    </message>
    <message>
        <source>Circle Line</source>
        <translation>环线</translation>
    </message>
    <message>
        <source>Burning Bridges</source>
        <translation>过河拆桥</translation>
    </message>
    <message>
        <source>The Narrows</source>
        <translation>一线天</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>环城路</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>眼镜</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>搬家日</translation>
    </message>
    <message>
        <source>Party Wall</source>
        <translation>共用墙</translation>
    </message>
    <message>
        <source>More boxes change rooms now. Decide which way each door is to be used.</source>
        <translation>这次要换房间的箱子更多了。先决定每扇门往哪个方向走。</translation>
    </message>
    <message>
        <source>Pen Friends</source>
        <translation>笔友</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>The Narrow Stair</source>
        <translation>窄楼梯</translation>
    </message>
    <message>
        <source>The Middle Room</source>
        <translation>中间的房间</translation>
    </message>
    <message>
        <source>House Swap</source>
        <translation>换房</translation>
    </message>
    <message>
        <source>All Change</source>
        <translation>全体换乘</translation>
    </message>
    <message>
        <source>Last Load</source>
        <translation>最后一车</translation>
    </message>
    <message>
        <source>Desert Fox</source>
        <translation>沙漠之狐</translation>
    </message>
    <message>
        <source>The Great Warehouses</source>
        <translation>巨型仓库</translation>
    </message>
    <message>
        <source>A real warehouse. Open a way first, then fill the goals from the back. In large levels par is the best known, and you may beat it.</source>
        <translation>真正的大仓库。先打开一条路，再从最里面填起。大关卡的标准步数只是已知最佳，你也许能超过它。</translation>
    </message>
    <message>
        <source>The Central Aisle</source>
        <translation>中央过道</translation>
    </message>
    <message>
        <source>The Long Shelf</source>
        <translation>长货架</translation>
    </message>
    <message>
        <source>Grain Heap</source>
        <translation>谷堆</translation>
    </message>
    <message>
        <source>Customs House</source>
        <translation>海关</translation>
    </message>
    <message>
        <source>Three Sheds</source>
        <translation>三间货棚</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>码头边</translation>
    </message>
    <message>
        <source>Bonded Store</source>
        <translation>保税仓</translation>
    </message>
    <message>
        <source>East Wing, West Wing</source>
        <translation>东西两翼</translation>
    </message>
    <message>
        <source>Home at Last</source>
        <translation>终于到家</translation>
    </message>
    <message>
        <source>Thaw its cap, and bring the three small ones down.</source>
        <translation>融化它的帽子，再把三颗小橡果送下去。</translation>
    </message>
    <message>
        <source>Think about what will fall before you swap.</source>
        <translation>交换之前，先想想哪些宝石会落下来。</translation>
    </message>
    <message>
        <source>The moss grows into the acorns&apos; way.</source>
        <translation>苔藓会长到橡果的路上。</translation>
    </message>
    <message>
        <source>What is in her head comes out behind her paws.</source>
        <translation>她脑袋里的东西，会从她的爪子后面出来。</translation>
    </message>
    <message>
        <source>Four keys lower the bridge, and the acorns can cross.</source>
        <translation>四把钥匙放下吊桥，橡果就能过去。</translation>
    </message>
    <message>
        <source>Some paths are dead ends. Swap the acorns through the gaps in the hedges.</source>
        <translation>有些路是死胡同。从树篱的缺口把橡果换过去。</translation>
    </message>
    <message>
        <source>The lift brings the cargo up from the hold, and swings it over the quay.</source>
        <translation>升降机把货物从船舱里提上来，再送到码头上方。</translation>
    </message>
    <message>
        <source>The catch rides past below the quay. Only flyers and blasts get there.</source>
        <translation>渔获从码头下面经过。只有飞行宝石和爆炸够得着。</translation>
    </message>
    <message>
        <source>The acorns drift from the tail to the mouth, and come out of the spout.</source>
        <translation>橡果从尾巴漂到嘴边，再从喷水孔出来。</translation>
    </message>
    <message>
        <source>Two belts go up and two go down. The ice stays where it is.</source>
        <translation>两条传送带向上，两条向下。冰留在原地。</translation>
    </message>
    <message>
        <source>Balance Wheel</source>
        <translation>摆轮</translation>
    </message>
    <message>
        <source>His cap has three points, and each drops a trick.</source>
        <translation>他的帽子有三个尖，每个尖都会掉出一个把戏。</translation>
    </message>
    <message>
        <source>The left half drains into the right half of the same hall.</source>
        <translation>同一个大厅里，左半边会流进右半边。</translation>
    </message>
    <message>
        <source>The doors open one after another, as you clear the keys.</source>
        <translation>随着钥匙被消除，三道门会一道接一道地打开。</translation>
    </message>
    <message>
        <source>Stripes, wrapped gems and flyers are on tap. Pair them up.</source>
        <translation>条纹、包装和飞行宝石源源不断。把它们配成对。</translation>
    </message>
    <message>
        <source>The Long Haul</source>
        <translation>长途搬运</translation>
    </message>
    <message>
        <source>The Wrong Way First</source>
        <translation>先走反方向</translation>
    </message>
    <message>
        <source>The goals look near, but the way to them is long. Find where a box can turn before you push it.</source>
        <translation>目标看着很近，路却很远。推之前先找好箱子能转弯的地方。</translation>
    </message>
    <message>
        <source>Country Lane</source>
        <translation>乡间小路</translation>
    </message>
    <message>
        <source>Over the Fields</source>
        <translation>穿过田野</translation>
    </message>
    <message>
        <source>Three Farms</source>
        <translation>三座农场</translation>
    </message>
    <message>
        <source>Harvest Convoy</source>
        <translation>丰收车队</translation>
    </message>
    <message>
        <source>A Quiet Mile</source>
        <translation>安静的一程</translation>
    </message>
    <message>
        <source>The Far Barn</source>
        <translation>远处的谷仓</translation>
    </message>
    <message>
        <source>The Longest Day</source>
        <translation>最长的一天</translation>
    </message>
    <message>
        <source>Homeward Bound</source>
        <translation>归途</translation>
    </message>
    <message>
        <source>Cartwheel</source>
        <translation>车轮</translation>
    </message>
    <message>
        <source>The Manor</source>
        <translation>庄园</translation>
    </message>
    <message>
        <source>The Entrance Hall</source>
        <translation>门厅</translation>
    </message>
    <message>
        <source>A large house has room to spare, but not where you need it. Choose a room in which boxes can wait.</source>
        <translation>大宅里空地不少，却总不在需要的地方。挑一个房间让箱子先等一等。</translation>
    </message>
    <message>
        <source>The Gallery Stairs</source>
        <translation>回廊楼梯</translation>
    </message>
    <message>
        <source>Below Stairs</source>
        <translation>楼下</translation>
    </message>
    <message>
        <source>The Cloister</source>
        <translation>环廊</translation>
    </message>
    <message>
        <source>The Banquet</source>
        <translation>宴会</translation>
    </message>
    <message>
        <source>The Orangery</source>
        <translation>橘园</translation>
    </message>
    <message>
        <source>The Old Library</source>
        <translation>老书房</translation>
    </message>
    <message>
        <source>The Attic</source>
        <translation>阁楼</translation>
    </message>
    <message>
        <source>The Summer House</source>
        <translation>避暑小屋</translation>
    </message>
    <message>
        <source>The Grand Ballroom</source>
        <translation>大舞厅</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Pasted levels</source>
        <translation>粘贴的关卡</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Match3</name>
    <message>
        <source>Wiggle a Move When I&amp;dle</source>
        <translation>长时间不操作时提示(&amp;D)</translation>
    </message>
    <message>
        <source>Each new star earns a booster.</source>
        <translation>每多得一颗星，就奖励一个道具。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Finish and keep the score</source>
        <translation>结束并保存得分</translation>
    </message>
    <message>
        <source>Choose what to smash</source>
        <translation>选择要敲掉的东西</translation>
    </message>
    <message>
        <source>Swap any two neighbours</source>
        <translation>交换任意两个相邻的宝石</translation>
    </message>
    <message>
        <source>Paused. Click to go on.</source>
        <translation>已暂停，点击继续。</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>锤子</translation>
    </message>
    <message>
        <source>Free swap</source>
        <translation>强制交换</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>%1, striped across</source>
        <translation>%1，横条纹</translation>
    </message>
    <message>
        <source>%1, striped down</source>
        <translation>%1，竖条纹</translation>
    </message>
    <message>
        <source>%1, wrapped</source>
        <translation>%1，包装</translation>
    </message>
    <message>
        <source>%1, flyer</source>
        <translation>%1，飞鸟</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹球</translation>
    </message>
    <message numerus="yes">
        <source>Crate that takes %n hit(s)</source>
        <translation>
            <numerusform>需敲 %n 次的木箱</numerusform>
        </translation>
    </message>
    <message>
        <source>random gem</source>
        <translation>随机宝石</translation>
    </message>
    <message>
        <source>%1, chained</source>
        <translation>%1，被锁住</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) of ice</source>
        <translation>
            <numerusform>%n 层冰</numerusform>
        </translation>
    </message>
    <message>
        <source>A goal asks to clear something that is not on the board.</source>
        <translation>有个目标要求清除棋盘上没有的东西。</translation>
    </message>
    <message>
        <source>Match-3</source>
        <translation>消消乐</translation>
    </message>
    <message>
        <source>Four in a line make a striped gem, which clears a row or a column.</source>
        <translation>四个连成一线生成条纹宝石，可清除一整行或一整列。</translation>
    </message>
    <message>
        <source>An L or a T makes a wrapped gem, which clears all round it.</source>
        <translation>连成 L 形或 T 形生成包装宝石，可清除周围一圈。</translation>
    </message>
    <message>
        <source>Five in a line make a rainbow. Swap it with a gem to clear that colour, or swap any two specials for more.</source>
        <translation>五个连成一线生成彩虹球。与任意宝石交换，可清除所有同色宝石；交换两个特效宝石，威力更大。</translation>
    </message>
    <message>
        <source>In some levels a square makes a flyer, which seeks a goal.</source>
        <translation>在部分关卡中，连成田字生成飞鸟，它会飞向目标。</translation>
    </message>
    <message>
        <source>Match on ice to melt it, and through a chain to break it.</source>
        <translation>在冰上消除可融冰，消除被锁的宝石可断开锁链。</translation>
    </message>
    <message>
        <source>Match next to a crate or moss to hit it. Moss spreads on every turn that does not hit it.</source>
        <translation>在木箱或苔藓旁消除即可击中它。只要有一步没碰到苔藓，它就会蔓延。</translation>
    </message>
    <message>
        <source>Bring acorns to the bottom.</source>
        <translation>把橡果送到底部。</translation>
    </message>
    <message>
        <source>Drag a gem, or click it and then its neighbour. With the keys, choose a gem and then a direction; Shift and a direction does both.</source>
        <translation>拖动宝石，或先后点击两个相邻的宝石。用键盘时，先选择宝石再按方向；Shift 加方向可一步完成。</translation>
    </message>
    <message>
        <source>Score all you can in two minutes. The clock starts with your first swap.</source>
        <translation>在两分钟内尽量多得分。第一次交换时开始计时。</translation>
    </message>
    <message>
        <source>No order of the gems allows a move.</source>
        <translation>无论怎样重排，都没有可消除的宝石。</translation>
    </message>
    <message>
        <source>Out of time.</source>
        <translation>时间用完了。</translation>
    </message>
    <message>
        <source>Out of moves.</source>
        <translation>步数用完了。</translation>
    </message>
    <message>
        <source>Still missing: %1.</source>
        <translation>还差：%1。</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>太棒了</translation>
    </message>
    <message>
        <source>No moves: shuffling</source>
        <translation>无步可走，正在重排</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>No move is possible</source>
        <translation>无步可走</translation>
    </message>
    <message>
        <source>Bonus finale!</source>
        <translation>奖励时间！</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Or seconds</source>
        <translation>或秒数</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Acorns</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>Melt all ice</source>
        <translation>融化所有冰块</translation>
    </message>
    <message>
        <source>Break all chains</source>
        <translation>断开所有锁链</translation>
    </message>
    <message>
        <source>Break all crates</source>
        <translation>打碎所有木箱</translation>
    </message>
    <message>
        <source>Clear all moss</source>
        <translation>清除所有苔藓</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>To collect</source>
        <translation>收集数</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>权重：%1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>To collect: %1</source>
        <translation>收集数：%1</translation>
    </message>
    <message>
        <source>Specials that matches make</source>
        <translation>消除可生成的特效</translation>
    </message>
    <message>
        <source>Striped</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>包装</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>飞鸟</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>开局布局</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>new each time</source>
        <translation>每次不同</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message numerus="yes">
        <source>%n acorn(s)</source>
        <translation>
            <numerusform>%n 颗橡果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chain(s)</source>
        <translation>
            <numerusform>%n 条锁链</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) on crates</source>
        <translation>
            <numerusform>敲击木箱 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) of moss</source>
        <translation>
            <numerusform>%n 块苔藓</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause a timed game</source>
        <translation>暂停限时游戏</translation>
    </message>
    <message>
        <source>Finish an endless game</source>
        <translation>结束无尽模式</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipping to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Wave limit</source>
        <translation>连锁上限</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>To next level</source>
        <translation>距下一级</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>距%1</translation>
    </message>
    <message>
        <source>red hearts</source>
        <translation>红色爱心</translation>
    </message>
    <message numerus="yes">
        <source>%n red heart(s)</source>
        <translation>
            <numerusform>%n 个红色爱心</numerusform>
        </translation>
    </message>
    <message>
        <source>blue circles</source>
        <translation>蓝色圆形</translation>
    </message>
    <message numerus="yes">
        <source>%n blue circle(s)</source>
        <translation>
            <numerusform>%n 个蓝色圆形</numerusform>
        </translation>
    </message>
    <message>
        <source>green squares</source>
        <translation>绿色方块</translation>
    </message>
    <message numerus="yes">
        <source>%n green square(s)</source>
        <translation>
            <numerusform>%n 个绿色方块</numerusform>
        </translation>
    </message>
    <message>
        <source>yellow stars</source>
        <translation>黄色星形</translation>
    </message>
    <message numerus="yes">
        <source>%n yellow star(s)</source>
        <translation>
            <numerusform>%n 个黄色星形</numerusform>
        </translation>
    </message>
    <message>
        <source>purple diamonds</source>
        <translation>紫色菱形</translation>
    </message>
    <message numerus="yes">
        <source>%n purple diamond(s)</source>
        <translation>
            <numerusform>%n 个紫色菱形</numerusform>
        </translation>
    </message>
    <message>
        <source>orange hexagons</source>
        <translation>橙色六边形</translation>
    </message>
    <message numerus="yes">
        <source>%n orange hexagon(s)</source>
        <translation>
            <numerusform>%n 个橙色六边形</numerusform>
        </translation>
    </message>
    <message>
        <source>cyan drops</source>
        <translation>青色水滴</translation>
    </message>
    <message numerus="yes">
        <source>%n cyan drop(s)</source>
        <translation>
            <numerusform>%n 个青色水滴</numerusform>
        </translation>
    </message>
    <message>
        <source>pink triangles</source>
        <translation>粉色三角</translation>
    </message>
    <message numerus="yes">
        <source>%n pink triangle(s)</source>
        <translation>
            <numerusform>%n 个粉色三角</numerusform>
        </translation>
    </message>
    <message>
        <source>white moons</source>
        <translation>白色月牙</translation>
    </message>
    <message numerus="yes">
        <source>%n white moon(s)</source>
        <translation>
            <numerusform>%n 个白色月牙</numerusform>
        </translation>
    </message>
    <message>
        <source>brown crosses</source>
        <translation>棕色十字</translation>
    </message>
    <message numerus="yes">
        <source>%n brown cross(es)</source>
        <translation>
            <numerusform>%n 个棕色十字</numerusform>
        </translation>
    </message>
    <message>
        <source>acorns</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>layers of ice</source>
        <translation>冰层</translation>
    </message>
    <message>
        <source>chains</source>
        <translation>锁链</translation>
    </message>
    <message>
        <source>hits on crates</source>
        <translation>敲击木箱</translation>
    </message>
    <message>
        <source>patches of moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>Level %1 was %2 points away.</source>
        <translation>再得 %2 分就能升到 %1 级。</translation>
    </message>
    <message>
        <source>%1 needs %2 points: %3 more.</source>
        <translation>%1段位需要 %2 分，还差 %3 分。</translation>
    </message>
    <message>
        <source>There is no higher rank.</source>
        <translation>这已是最高段位。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>卵石</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>青铜</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>白银</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>黄金</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>%1 rank</source>
        <translation>%1段位</translation>
    </message>
    <message>
        <source>Drag a gem onto its neighbour to line up three of a kind.</source>
        <translation>把宝石拖到相邻的格子，让三个同色宝石连成一线。</translation>
    </message>
    <message>
        <source>Match on top of ice to melt it.</source>
        <translation>在冰上消除，冰就会融化。</translation>
    </message>
    <message>
        <source>Thick ice has two layers, so it takes two matches.</source>
        <translation>厚冰有两层，要消除两次。</translation>
    </message>
    <message>
        <source>Match next to a crate to break it.</source>
        <translation>在木箱旁边消除，就能打碎它。</translation>
    </message>
    <message>
        <source>A crate with iron bands takes more than one hit.</source>
        <translation>带铁箍的木箱要多敲几次。</translation>
    </message>
    <message>
        <source>Clear the gems under an acorn to bring it to the bottom.</source>
        <translation>消除橡果下方的宝石，让它落到底部。</translation>
    </message>
    <message>
        <source>A chained gem cannot move until a match through it sets it free.</source>
        <translation>被锁住的宝石不能移动，让它参与一次消除就能解锁。</translation>
    </message>
    <message>
        <source>Match next to moss to clear it, or it spreads.</source>
        <translation>在苔藓旁边消除就能清掉它，否则它会蔓延。</translation>
    </message>
    <message>
        <source>Line up five to make a rainbow!</source>
        <translation>五个连成一线，生成彩虹球！</translation>
    </message>
    <message>
        <source>Swap the rainbow with a gem to clear every gem of that colour.</source>
        <translation>把彩虹球与宝石交换，清除所有同色宝石。</translation>
    </message>
    <message>
        <source>Match in an L or a T to make a wrapped gem!</source>
        <translation>连成 L 形或 T 形，生成包装宝石！</translation>
    </message>
    <message>
        <source>Match the wrapped gem, and it blows up all round it.</source>
        <translation>消除包装宝石，它会炸掉周围一圈。</translation>
    </message>
    <message>
        <source>Match four in a square to make a flyer!</source>
        <translation>四个连成田字，生成飞鸟！</translation>
    </message>
    <message>
        <source>Match the flyer, and it flies off to hit a goal.</source>
        <translation>消除飞鸟，它会飞去击中一个目标。</translation>
    </message>
    <message>
        <source>Line up four to make a striped gem!</source>
        <translation>四个连成一线，生成条纹宝石！</translation>
    </message>
    <message>
        <source>Match the striped gem, and it sweeps a whole line.</source>
        <translation>消除条纹宝石，它会扫清一整行或一整列。</translation>
    </message>
    <message>
        <source>Swap two specials with each other for a much bigger blast!</source>
        <translation>交换两个特效宝石，威力大得多！</translation>
    </message>
    <message>
        <source>You have earned a hammer: it smashes one cell, and costs no move.</source>
        <translation>你获得了“锤子”：它能敲掉一格，不消耗步数。</translation>
    </message>
    <message>
        <source>You have earned a free swap: it swaps any two neighbours, match or not.</source>
        <translation>你获得了“强制交换”：任意两个相邻的宝石都能交换，不必连成一线。</translation>
    </message>
    <message>
        <source>You have earned a shuffle: it mixes the gems when no move is any good.</source>
        <translation>你获得了“重排”：没有好的走法时，用它打乱宝石。</translation>
    </message>
    <message>
        <source>You have earned five more moves: keep them for a level that you nearly win.</source>
        <translation>你获得了“加五步”：留到差一点就过关的时候再用吧。</translation>
    </message>
    <message>
        <source>Each new star earns a booster, and each chest holds one of every kind.</source>
        <translation>每多得一颗星，就奖励一个道具；打开宝箱，每种道具各得一个。</translation>
    </message>
    <message>
        <source>Fill the bar to reach the next level. There is no limit: the flag ends the game and keeps your score.</source>
        <translation>填满进度条就能升级。没有限制：点旗子结束游戏并保存得分。</translation>
    </message>
    <message>
        <source>Last hurrah!</source>
        <translation>最后一击！</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left!</source>
        <translation>
            <numerusform>还剩 %n 步！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left!</source>
        <translation>
            <numerusform>还剩 %n 秒！</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1!</source>
        <translation>升到 %1 级！</translation>
    </message>
    <message>
        <source>Swap two neighbours to line up three or more of a kind, and meet the goals before the moves or the time run out. Each wave of a cascade scores 50% more than the last.</source>
        <translation>交换相邻的宝石，让三个或更多同色宝石连成一线，在步数或时间用完之前达成目标。每多一次连锁，得分再加一半。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>+5 moves</source>
        <translation>加五步</translation>
    </message>
    <message>
        <source>wall on the left</source>
        <translation>左侧有墙</translation>
    </message>
    <message>
        <source>wall above</source>
        <translation>上方有墙</translation>
    </message>
    <message>
        <source>wall on the right</source>
        <translation>右侧有墙</translation>
    </message>
    <message>
        <source>wall below</source>
        <translation>下方有墙</translation>
    </message>
    <message>
        <source>conveyor going left</source>
        <translation>向左的传送带</translation>
    </message>
    <message>
        <source>conveyor going up</source>
        <translation>向上的传送带</translation>
    </message>
    <message>
        <source>conveyor going right</source>
        <translation>向右的传送带</translation>
    </message>
    <message>
        <source>conveyor going down</source>
        <translation>向下的传送带</translation>
    </message>
    <message>
        <source>pieces fall left</source>
        <translation>棋子向左落</translation>
    </message>
    <message>
        <source>pieces fall up</source>
        <translation>棋子向上落</translation>
    </message>
    <message>
        <source>pieces fall right</source>
        <translation>棋子向右落</translation>
    </message>
    <message>
        <source>bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>portal to column %1, row %2</source>
        <translation>通往第 %1 列第 %2 行的传送门</translation>
    </message>
    <message>
        <source>portal from column %1, row %2</source>
        <translation>来自第 %1 列第 %2 行的传送门</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) left</source>
        <translation>
            <numerusform>还需敲击 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>painted</source>
        <translation>已涂色</translation>
    </message>
    <message>
        <source>dispenser: %1</source>
        <translation>发放器：%1</translation>
    </message>
    <message numerus="yes">
        <source>loaded in %n move(s)</source>
        <translation>
            <numerusform>%n 步后装填完毕</numerusform>
        </translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>已装填</translation>
    </message>
    <message>
        <source>A puzzle: no new gems come in. Plan ahead, and undo as often as you like.</source>
        <translation>这是谜题：不会补充新宝石。先想好再走，随时可以撤销。</translation>
    </message>
    <message>
        <source>A bomb counts down with each swap. Match its colour before it reaches 0!</source>
        <translation>每交换一次，炸弹就倒数一下。在它数到 0 之前用同色宝石消除它！</translation>
    </message>
    <message>
        <source>A stone falls like a gem. Match next to it to break it.</source>
        <translation>石头会像宝石一样下落。在它旁边消除就能击碎它。</translation>
    </message>
    <message>
        <source>Match a gem with a key, and every lock counts down. At 0 a lock opens.</source>
        <translation>消除带钥匙的宝石，每把锁的数字都会减一，减到 0 锁就打开。</translation>
    </message>
    <message>
        <source>Match next to a geode to crack it. At 0 it bursts, and hits all round it.</source>
        <translation>在晶洞旁边消除可以敲裂它。数到 0 时它会炸开，击中周围一圈。</translation>
    </message>
    <message>
        <source>A match with one gem on paint spreads the paint to all its cells.</source>
        <translation>消除时只要有一颗宝石在颜料上，颜料就会铺满这次消除的格子。</translation>
    </message>
    <message>
        <source>Gems cannot be swapped or fall through a wall, but a line still matches across it.</source>
        <translation>宝石不能隔墙交换，也不能穿墙下落，但隔着墙连成一线仍可消除。</translation>
    </message>
    <message>
        <source>Here gems do not just fall down: they follow the small arrows.</source>
        <translation>这里的宝石不只是往下落，而是顺着小箭头走。</translation>
    </message>
    <message>
        <source>What falls into a dark portal comes out of the bright one with the same letter.</source>
        <translation>落进暗色传送门的东西，会从字母相同的亮色传送门出来。</translation>
    </message>
    <message>
        <source>After each swap, the conveyor moves everything on it one step along its arrows.</source>
        <translation>每次交换后，传送带会把上面的东西顺着箭头移动一格。</translation>
    </message>
    <message>
        <source>Make room in front of a dispenser, and it drops what its window shows. Then it reloads.</source>
        <translation>在发放器前面腾出空位，它就会放出窗口里的东西，然后重新装填。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n 个炸弹</numerusform>
        </translation>
    </message>
    <message>
        <source>stones</source>
        <translation>石头</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n 块石头</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n 把钥匙</numerusform>
        </translation>
    </message>
    <message>
        <source>hits on geodes</source>
        <translation>敲击晶洞</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) on geodes</source>
        <translation>
            <numerusform>敲击晶洞 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>cells to paint</source>
        <translation>待涂色的格子</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to paint</source>
        <translation>
            <numerusform>%n 个待涂色的格子</numerusform>
        </translation>
    </message>
    <message>
        <source>gems</source>
        <translation>宝石</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n 颗宝石</numerusform>
        </translation>
    </message>
    <message>
        <source>A bomb went off.</source>
        <translation>炸弹爆炸了。</translation>
    </message>
    <message>
        <source>No swap is left.</source>
        <translation>没有可交换的宝石了。</translation>
    </message>
    <message>
        <source>A stone falls and can be swapped. Match next to it to break it.</source>
        <translation>石头会下落，也可以交换。在它旁边消除就能击碎它。</translation>
    </message>
    <message>
        <source>A bomb counts down with each swap, and at 0 the game is lost. Clear it like any gem of its colour.</source>
        <translation>每交换一次，炸弹就倒数一下，数到 0 就输了。它可以像同色宝石一样消除。</translation>
    </message>
    <message>
        <source>Each key that you clear counts every lock down by one. Nothing else opens a lock.</source>
        <translation>每消除一把钥匙，所有锁的数字都减一。别的办法都打不开锁。</translation>
    </message>
    <message>
        <source>A geode takes two hits for each of its cells. Then it bursts, and hits all round it.</source>
        <translation>晶洞每占一格就要敲击两次，之后它会炸开，击中周围一圈。</translation>
    </message>
    <message>
        <source>A match or a special that starts on paint spreads it.</source>
        <translation>从颜料上开始的消除或特殊宝石会把颜料铺开。</translation>
    </message>
    <message>
        <source>No gem is swapped or falls through a wall. Lines and blasts do cross it.</source>
        <translation>宝石不能隔墙交换或穿墙下落，但连线和爆炸可以越过墙。</translation>
    </message>
    <message>
        <source>Gems fall the way that the small arrows point, and from a dark portal to the bright one with its letter.</source>
        <translation>宝石顺着小箭头的方向落，并会从暗色传送门到达字母相同的亮色传送门。</translation>
    </message>
    <message>
        <source>A conveyor moves all that is on it by one cell after each swap.</source>
        <translation>每次交换后，传送带会把上面的东西移动一格。</translation>
    </message>
    <message>
        <source>A dispenser drops what its window shows when there is room. Its number counts the swaps until the next.</source>
        <translation>有空位时，发放器会放出窗口里的东西。上面的数字是距下一次还要交换几步。</translation>
    </message>
    <message>
        <source>In a puzzle no new gems come in, and a hint shows the shortest way to win.</source>
        <translation>谜题不会补充新宝石，提示会指出最短的解法。</translation>
    </message>
    <message numerus="yes">
        <source>Lock that needs %n key(s)</source>
        <translation>
            <numerusform>需要 %n 把钥匙的锁</numerusform>
        </translation>
    </message>
    <message>
        <source>Geode</source>
        <translation>晶洞</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石头</translation>
    </message>
    <message numerus="yes">
        <source>%1, bomb with %n move(s) left</source>
        <translation>
            <numerusform>%1，还剩 %n 步的炸弹</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with a key</source>
        <translation>%1，带钥匙</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>This portal needs its other end. Click that cell with the portal brush.</source>
        <translation>这个传送门还缺另一端。请用传送门画笔点击那一格。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Click the entrance, and then the exit</source>
        <translation>先点入口，再点出口</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Drag the way that the belt runs; a click turns a cell</source>
        <translation>沿传送方向拖动；单击可转动一格</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流向</translation>
    </message>
    <message>
        <source>Drag the way that gems fall; a click turns a cell</source>
        <translation>沿宝石下落的方向拖动；单击可转动一格</translation>
    </message>
    <message>
        <source>Gravity to the left</source>
        <translation>重力向左</translation>
    </message>
    <message>
        <source>Gravity upwards</source>
        <translation>重力向上</translation>
    </message>
    <message>
        <source>Gravity to the right</source>
        <translation>重力向右</translation>
    </message>
    <message>
        <source>Gravity downwards</source>
        <translation>重力向下</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>引信</translation>
    </message>
    <message>
        <source>moves until the bomb goes off</source>
        <translation>步后炸弹爆炸</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙数</translation>
    </message>
    <message>
        <source>keys that open the lock</source>
        <translation>把钥匙才能开锁</translation>
    </message>
    <message>
        <source>Click for a geode of four cells, or drag out its size</source>
        <translation>单击放置四格晶洞，或拖出所需的大小</translation>
    </message>
    <message>
        <source>%1, for a cell where new gems come in</source>
        <translation>%1，放在新宝石进入的格子上</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>颜料</translation>
    </message>
    <message>
        <source>Dispenser of acorns</source>
        <translation>橡果发放器</translation>
    </message>
    <message>
        <source>Dispenser of keys</source>
        <translation>钥匙发放器</translation>
    </message>
    <message>
        <source>Dispenser of bombs</source>
        <translation>炸弹发放器</translation>
    </message>
    <message>
        <source>Dispenser of stones</source>
        <translation>石头发放器</translation>
    </message>
    <message>
        <source>Dispenser of gems striped across</source>
        <translation>横条纹宝石发放器</translation>
    </message>
    <message>
        <source>Dispenser of gems striped down</source>
        <translation>竖条纹宝石发放器</translation>
    </message>
    <message>
        <source>Dispenser of wrapped gems</source>
        <translation>包装宝石发放器</translation>
    </message>
    <message>
        <source>Dispenser of flyers</source>
        <translation>飞鸟发放器</translation>
    </message>
    <message>
        <source>Dispenser of rainbows</source>
        <translation>彩虹球发放器</translation>
    </message>
    <message>
        <source>Dispensers</source>
        <translation>发放器</translation>
    </message>
    <message>
        <source>Moves to reload</source>
        <translation>装填步数</translation>
    </message>
    <message>
        <source>Most on the board</source>
        <translation>棋盘上最多</translation>
    </message>
    <message>
        <source>Fuse of their bombs</source>
        <translation>炸弹引信</translation>
    </message>
    <message>
        <source>Puzzle: no new gems come in</source>
        <translation>谜题：不补充新宝石</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Open all locks</source>
        <translation>打开所有锁</translation>
    </message>
    <message>
        <source>Crack all geodes</source>
        <translation>敲开所有晶洞</translation>
    </message>
    <message>
        <source>Paint every cell</source>
        <translation>涂满每一格</translation>
    </message>
    <message>
        <source>Clear all gems</source>
        <translation>消除所有宝石</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Click an edge, or drag along the edges</source>
        <translation>点击格子的边，或沿边拖动</translation>
    </message>
    <message numerus="yes">
        <source>Bomb in %n move(s)!</source>
        <translation>
            <numerusform>炸弹还有 %n 步爆炸！</numerusform>
        </translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>轰！</translation>
    </message>
</context>
<context>
    <name>Measure</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%2 points in %1</source>
        <translation>%1，%2 分</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n push(es)</source>
        <translation>
            <numerusform>%1，推动 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>fewest pushes</source>
        <translation>推动最少</translation>
    </message>
    <message>
        <source>Fewer pushes</source>
        <translation>减少推动次数</translation>
    </message>
    <message>
        <source>Optimised for pushes</source>
        <translation>推动次数优化</translation>
    </message>
    <message>
        <source>Box lines</source>
        <translation>箱子直线</translation>
    </message>
    <message>
        <source>Pushes of one box in one direction count as one line.</source>
        <translation>朝同一方向推同一个箱子，算作一条直线。</translation>
    </message>
    <message>
        <source>Box changes</source>
        <translation>换箱次数</translation>
    </message>
    <message>
        <source>How often the keeper takes on another box, the first one included.</source>
        <translation>改推另一个箱子的次数，包括第一个箱子。</translation>
    </message>
    <message>
        <source>Pushing sessions</source>
        <translation>连推段数</translation>
    </message>
    <message>
        <source>Pushes without a step between them count as one session.</source>
        <translation>中间没有走动的连续推动算作一段。</translation>
    </message>
    <message>
        <source>Player lines</source>
        <translation>行走直线</translation>
    </message>
    <message>
        <source>Moves in one direction count as one line, whether they push or not.</source>
        <translation>朝同一方向的连续移动算作一条直线，无论是否推箱。</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Pl&amp;ayers and Profile</source>
        <translation>玩家与数据(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Edi&amp;tor</source>
        <translation>编辑器(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Screen R&amp;eader</source>
        <translation>屏幕阅读器(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
</context>
<context>
    <name>MoveDialogs</name>
    <message>
        <source>Move</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>0 is the start, and %1 the end.</source>
        <translation>0 是开头，%1 是结尾。</translation>
    </message>
    <message>
        <source>Go to Move</source>
        <translation>跳到某一步</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>结束步</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): %1</source>
        <translation>
            <numerusform>%n 步：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy a Range of Moves</source>
        <translation>复制一段走法</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>Paster</name>
    <message numerus="yes">
        <source>%n pasted level(s) are in the pack &quot;%1&quot;.</source>
        <translation>
            <numerusform>粘贴的 %n 关已放入关卡包“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play the first %n</source>
        <translation>
            <numerusform>走前 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>The text also holds a solution.</source>
        <translation>文本中还有一个解法。</translation>
    </message>
    <message>
        <source>The text also holds moves.</source>
        <translation>文本中还有走法。</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Play them</source>
        <translation>照着走</translation>
    </message>
    <message>
        <source>The moves were turned or mirrored to fit this board.</source>
        <translation>走法已旋转或镜像，以适合这个棋盘。</translation>
    </message>
    <message>
        <source>Play them turned</source>
        <translation>旋转后再走</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>A Level from a Picture</source>
        <translation>从图片识别关卡</translation>
    </message>
    <message>
        <source>The picture and its grid</source>
        <translation>图片及其网格</translation>
    </message>
    <message>
        <source>What this square is</source>
        <translation>这个格子是什么</translation>
    </message>
    <message>
        <source>Preview of the level</source>
        <translation>关卡预览</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>Group %1, %n square(s)</source>
        <translation>
            <numerusform>第 %1 组，%n 个格子</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a frame round the board, or set its squares and its edges in pixels.</source>
        <translation>拖动鼠标框住棋盘，或设置行列数和四边的像素位置。</translation>
    </message>
    <message>
        <source>Check what each group of squares is. Click a square to correct it alone.</source>
        <translation>请核对每组格子是什么。点击某个格子可单独修正。</translation>
    </message>
    <message>
        <source>Only the square in column %1 of row %2:</source>
        <translation>仅第 %2 行第 %1 列的格子：</translation>
    </message>
    <message>
        <source>Looking for the board…</source>
        <translation>正在寻找棋盘…</translation>
    </message>
    <message>
        <source>No board was found. Frame it more closely, or set its columns and rows.</source>
        <translation>没有找到棋盘。请框得更紧一些，或设置行数和列数。</translation>
    </message>
    <message>
        <source>This level can be played.</source>
        <translation>这个关卡可以玩。</translation>
    </message>
    <message>
        <source>Adjust Grid</source>
        <translation>调整网格</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>The picture is empty or damaged.</source>
        <translation>图片为空或已损坏。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>it is no PNG, BMP or JPEG picture</source>
        <translation>它不是 PNG、BMP 或 JPEG 图片</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, and the limit is %3 a side</source>
        <translation>它有 %1 x %2 像素，而每边上限是 %3</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>图片已损坏或不完整</translation>
    </message>
</context>
<context>
    <name>RandomDialog</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>数量(&amp;H)</translation>
    </message>
    <message>
        <source>A friend who makes the same choices gets the same levels.</source>
        <translation>朋友选择相同的选项，就会得到相同的关卡。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New random level</source>
        <translation>新的随机关卡</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Version %1, the newest</source>
        <translation>第 %1 版（最新）</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>第 %1 版</translation>
    </message>
    <message>
        <source>&amp;Generator</source>
        <translation>生成器(&amp;G)</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Retry</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>The solver&apos;s game</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>差一点</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Level complete!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>选关</translation>
    </message>
    <message>
        <source>The level now holds this win as a proof.</source>
        <translation>这次过关已作为证明存入关卡。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>no help</source>
        <translation>无辅助</translation>
    </message>
    <message>
        <source>helped by %1</source>
        <translation>使用了%1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>从这里接手</translation>
    </message>
    <message>
        <source>Replay: won</source>
        <translation>回放：过关</translation>
    </message>
    <message>
        <source>Replay: lost</source>
        <translation>回放：失败</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star, and no best or streak. Retry for more.</source>
        <translation>用了提示，过关只得一颗星，也不计入最佳成绩和连胜。再试一次可以拿更多。</translation>
    </message>
    <message>
        <source>With a hint, a game counts towards no best or streak.</source>
        <translation>用了提示，这一局不计入最佳成绩和连胜。</translation>
    </message>
    <message>
        <source>Finished with help</source>
        <translation>在辅助下完成</translation>
    </message>
    <message>
        <source>Some of these moves were not yours, so it is not stored as your win.</source>
        <translation>有几步不是你走的，所以不计入你的过关记录。</translation>
    </message>
    <message>
        <source>Keep it as a proof</source>
        <translation>存为过关证明</translation>
    </message>
    <message>
        <source>It is not one of your scores, and your own game is kept.</source>
        <translation>它不计入你的成绩，你自己的对局仍然保留。</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>回到我的对局</translation>
    </message>
    <message>
        <source>Replay: finished</source>
        <translation>回放：已结束</translation>
    </message>
    <message>
        <source>A new best! +%1</source>
        <translation>新纪录！+%1</translation>
    </message>
    <message>
        <source>A new best! It was %1</source>
        <translation>新纪录！原为 %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>You have earned the chest!</source>
        <translation>获得宝箱！</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) to the chest</source>
        <translation>
            <numerusform>再得 %n 颗星即可打开宝箱</numerusform>
        </translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>Some of these moves were not yours, so this game earns nothing. Retry to win it yourself.</source>
        <translation>有几步不是你走的，所以这一局没有奖励。再试一次，自己过关就有了。</translation>
    </message>
    <message>
        <source>The file says: %1</source>
        <translation>文件记录：%1</translation>
    </message>
    <message numerus="yes">
        <source>Your game of %n move(s) is kept.</source>
        <translation>
            <numerusform>你走了 %n 步的对局已保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Return to the earlier game</source>
        <translation>回到前一局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This click left one %1 alone, and it can never be cleared.</source>
        <translation>这一下让一个%1落了单，再也消不掉了。</translation>
    </message>
    <message>
        <source>After this click, the best game that was found leaves a chick behind.</source>
        <translation>这一下之后，找到的最佳走法也会留下一只小鸡。</translation>
    </message>
    <message>
        <source>The tiles that stay come to %2 after this click, and to %3 after the better one.</source>
        <translation>点了这里会剩下 %2 个方块，换成更好的一步则剩下 %3 个。</translation>
    </message>
    <message>
        <source>The better click brings more tiles together: %3 clicks are enough, in place of %2.</source>
        <translation>更好的一步能让更多方块聚在一起：只需点 %3 次，而不是 %2 次。</translation>
    </message>
    <message>
        <source>After this click, the best game that was found ends %2 short of the target.</source>
        <translation>这一下之后，找到的最佳走法离目标还差 %2 分。</translation>
    </message>
    <message>
        <source>After the better click the tiles fall into larger groups.</source>
        <translation>换成更好的一步，方块会落成更大的几组。</translation>
    </message>
    <message>
        <source>This click spent %1 tiles too early: their largest group comes to %2, and could have had %3.</source>
        <translation>这一下过早地用掉了%1：它们最大的一组只有 %2 个，本可以有 %3 个。</translation>
    </message>
    <message>
        <source>The better click lets the %1 tiles gather in a group of %3, in place of %2.</source>
        <translation>更好的一步能让%1聚成 %3 个一组，而不是 %2 个。</translation>
    </message>
    <message>
        <source>It sets a chick free.</source>
        <translation>它能救出一只小鸡。</translation>
    </message>
    <message>
        <source>It clears the board.</source>
        <translation>它能清空棋盘。</translation>
    </message>
    <message>
        <source>It lets the %1 tiles gather in a group of %2.</source>
        <translation>它能让%1聚成 %2 个一组。</translation>
    </message>
    <message>
        <source>It takes the largest group, which would gain too little by waiting.</source>
        <translation>它消掉最大的一组，再等下去也多不了几分。</translation>
    </message>
    <message>
        <source>It finds partners for tiles that stood alone.</source>
        <translation>它让落单的方块有了伴。</translation>
    </message>
    <message>
        <source>It clears a small group, and saves the large ones for later.</source>
        <translation>它先消掉小的一组，把大的留到后面。</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>第 %1 次点击</translation>
    </message>
    <message>
        <source>a detour</source>
        <translation>绕了远路</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) more</source>
        <translation>
            <numerusform>多点 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>a slip</source>
        <translation>小失误</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) less</source>
        <translation>
            <numerusform>少得 %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>a rainbow</source>
        <translation>一个彩虹球</translation>
    </message>
    <message>
        <source>a flyer</source>
        <translation>一只飞鸟</translation>
    </message>
    <message>
        <source>a wrapped gem</source>
        <translation>一颗包装宝石</translation>
    </message>
    <message>
        <source>a striped gem</source>
        <translation>一颗条纹宝石</translation>
    </message>
    <message>
        <source>The better swap would have won at once.</source>
        <translation>更好的交换可以立刻获胜。</translation>
    </message>
    <message>
        <source>After this swap, no order of the swaps that are left meets the goal.</source>
        <translation>这次交换之后，剩下的步数无论怎么走都完不成目标。</translation>
    </message>
    <message>
        <source>The better swap would have defused a bomb.</source>
        <translation>更好的交换本可以拆掉一颗炸弹。</translation>
    </message>
    <message>
        <source>The better swap would have set off two specials together.</source>
        <translation>更好的交换本可以同时引爆两颗特殊宝石。</translation>
    </message>
    <message>
        <source>The better swap would have made %1.</source>
        <translation>更好的交换本可以合成%1。</translation>
    </message>
    <message>
        <source>The better swap would have done more for the goals.</source>
        <translation>更好的交换对目标的帮助更大。</translation>
    </message>
    <message>
        <source>This swap did nothing for the goals, and the better one would have.</source>
        <translation>这次交换对目标毫无帮助，而更好的那步有。</translation>
    </message>
    <message>
        <source>This swap used up a special that was worth more later.</source>
        <translation>这次交换用掉了一颗特殊宝石，留到后面会更有用。</translation>
    </message>
    <message>
        <source>The better swap would have hit %3 tiles, in place of %2.</source>
        <translation>更好的交换能消到 %3 格，而不是 %2 格。</translation>
    </message>
    <message>
        <source>The better swap leaves a board on which the bot&apos;s trial games went better.</source>
        <translation>在更好的交换留下的棋盘上，机器人试玩的结果更好。</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>它可以立刻获胜。</translation>
    </message>
    <message>
        <source>It leaves the other gems so that they can still be matched in time.</source>
        <translation>这样走，其余宝石还来得及消掉。</translation>
    </message>
    <message>
        <source>It defuses a bomb.</source>
        <translation>它能拆掉一颗炸弹。</translation>
    </message>
    <message>
        <source>It sets off two specials together.</source>
        <translation>它能同时引爆两颗特殊宝石。</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>它能合成%1。</translation>
    </message>
    <message>
        <source>It sets off a special, which hits %2 tiles.</source>
        <translation>它会引爆一颗特殊宝石，消到 %2 格。</translation>
    </message>
    <message>
        <source>It brings the goals nearer.</source>
        <translation>它让你离目标更近。</translation>
    </message>
    <message>
        <source>It prepares a better swap for the next move.</source>
        <translation>它为下一步准备了更好的交换。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message numerus="yes">
        <source>%n% less chance</source>
        <translation>
            <numerusform>胜率低 %n%</numerusform>
        </translation>
    </message>
    <message>
        <source>In that corner the box can never move again, and there is no goal.</source>
        <translation>箱子进了那个角落就再也推不动了，而那里不是目标点。</translation>
    </message>
    <message>
        <source>Against that wall the box can only slide up or down, and never gets to a goal.</source>
        <translation>箱子贴着那面墙只能上下移动，永远到不了目标点。</translation>
    </message>
    <message>
        <source>Against that wall the box can only slide sideways, and never gets to a goal.</source>
        <translation>箱子贴着那面墙只能左右移动，永远到不了目标点。</translation>
    </message>
    <message>
        <source>From there this box can no longer reach a goal.</source>
        <translation>这个箱子从那里再也到不了目标点。</translation>
    </message>
    <message>
        <source>The marked goal had to be filled first: this box now bars the way to it.</source>
        <translation>标出的目标点必须先填上：这个箱子现在挡住了去路。</translation>
    </message>
    <message>
        <source>No box is stuck yet, but the solver tried every way on, and none wins.</source>
        <translation>还没有箱子卡住，但求解器试遍了所有走法，都赢不了。</translation>
    </message>
    <message>
        <source>The solver found a win before this push, and none after it.</source>
        <translation>这一推之前求解器找得到解，之后就找不到了。</translation>
    </message>
    <message>
        <source>The marked boxes now hold each other fast, and not all are on goals.</source>
        <translation>标出的箱子互相卡死了，而且没有全部在目标点上。</translation>
    </message>
    <message>
        <source>After this push too few goals are left that the marked boxes can reach.</source>
        <translation>这一推之后，标出的箱子能到达的目标点不够了。</translation>
    </message>
    <message>
        <source>The marked boxes now seal off a part of the floor, and cannot open it without getting stuck.</source>
        <translation>标出的箱子封住了一片地面，要打开它就会卡死。</translation>
    </message>
    <message>
        <source>This box was well placed on its goal, and has to come back.</source>
        <translation>这个箱子本来在目标点上放得好好的，还得推回来。</translation>
    </message>
    <message>
        <source>This box has to be pushed back to where it was.</source>
        <translation>这个箱子还得推回原处。</translation>
    </message>
    <message>
        <source>The box comes to this goal too early, and has to make way again.</source>
        <translation>箱子到这个目标点太早了，还得再让路。</translation>
    </message>
    <message>
        <source>With this box there, the others have longer ways to their goals.</source>
        <translation>这个箱子放在那里，其他箱子去目标点就得绕远。</translation>
    </message>
    <message>
        <source>This push starts the box on a longer way than it needs.</source>
        <translation>这一推让箱子走上了更远的路。</translation>
    </message>
    <message>
        <source>It moves the box on to another goal, and so makes room.</source>
        <translation>它把箱子推到另一个目标点，腾出了地方。</translation>
    </message>
    <message>
        <source>It fills a goal, and leaves the other boxes a way to theirs.</source>
        <translation>它填上一个目标点，又给其他箱子留了路。</translation>
    </message>
    <message>
        <source>It opens the way to floor that the boxes had cut off.</source>
        <translation>它打通了被箱子隔开的地面。</translation>
    </message>
    <message>
        <source>It brings the box nearer to a goal, and stops where it is not in the way.</source>
        <translation>它让箱子更靠近目标点，又停在不挡路的地方。</translation>
    </message>
    <message>
        <source>It takes the box out of the way, although that leads it no nearer to a goal.</source>
        <translation>它把箱子挪开让路，虽然并没有更靠近目标点。</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>第 %1 推</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) more</source>
        <translation>
            <numerusform>多推 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>the losing move</source>
        <translation>致败的一步</translation>
    </message>
    <message>
        <source>the turning point</source>
        <translation>转折点</translation>
    </message>
    <message>
        <source>bad luck</source>
        <translation>运气不好</translation>
    </message>
    <message>
        <source>good luck</source>
        <translation>运气不错</translation>
    </message>
    <message>
        <source>well played</source>
        <translation>走得好</translation>
    </message>
    <message>
        <source>good enough</source>
        <translation>还不错</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>已无法获胜</translation>
    </message>
    <message>
        <source>no win found</source>
        <translation>未找到胜法</translation>
    </message>
    <message>
        <source>%1% less chance</source>
        <translation>胜率降低 %1%</translation>
    </message>
    <message>
        <source>%1% more chance</source>
        <translation>胜率提高 %1%</translation>
    </message>
    <message>
        <source>There was a better move. This one meant %1.</source>
        <translation>本来有更好的走法。这一步的代价：%1。</translation>
    </message>
    <message>
        <source>The move was sound. What fell in after it was against you.</source>
        <translation>这一步没有问题，是随后落下的宝石对你不利。</translation>
    </message>
    <message>
        <source>What fell in after this move did more than anyone could have planned.</source>
        <translation>这一步之后落下的宝石，效果好得谁也料不到。</translation>
    </message>
    <message>
        <source>No move does better.</source>
        <translation>没有更好的走法了。</translation>
    </message>
    <message>
        <source>The solver found no better move.</source>
        <translation>求解器没有找到更好的走法。</translation>
    </message>
    <message>
        <source>Another move may be a little better, but not by enough to matter.</source>
        <translation>也许有略好一点的走法，但差别不大。</translation>
    </message>
    <message>
        <source>The level could no longer be won.</source>
        <translation>这一关此时已经无法获胜。</translation>
    </message>
    <message>
        <source>The solver has no opinion of this move.</source>
        <translation>求解器无法评判这一步。</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>对局结束</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been clearly better.</source>
        <translation>
            <numerusform>有 %n 步明显可以走得更好。</numerusform>
        </translation>
    </message>
    <message>
        <source>This level could not be won from its start.</source>
        <translation>这一关从一开始就无法获胜。</translation>
    </message>
    <message>
        <source>No mistake was found, but the solver could not judge every move.</source>
        <translation>没有发现失误，但求解器没能评判每一步。</translation>
    </message>
    <message>
        <source>Perfect play!</source>
        <translation>完美对局！</translation>
    </message>
    <message>
        <source>No slip was found</source>
        <translation>没有发现失误</translation>
    </message>
    <message>
        <source>No move of this game could have been better.</source>
        <translation>这一局的每一步都是最好的。</translation>
    </message>
    <message>
        <source>No other move would have been clearly better.</source>
        <translation>没有哪一步有明显更好的走法。</translation>
    </message>
    <message>
        <source>%1 lost the level</source>
        <translation>%1输掉了这一关</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的一步</translation>
    </message>
    <message>
        <source>From here the level can still be won. Make a move that keeps it so.</source>
        <translation>从这里还能获胜。走一步，保住胜机。</translation>
    </message>
    <message>
        <source>Make the move that you think is best here.</source>
        <translation>走出你认为最好的一步。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>就是这步！</translation>
    </message>
    <message>
        <source>The level can still be won, although this means %1.</source>
        <translation>这一关仍然能赢，不过代价是%1。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还不对</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>这正是当时走的那一步。再找找别的。</translation>
    </message>
    <message>
        <source>Looking through your games</source>
        <translation>正在查看你的对局</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to go…</source>
        <translation>
            <numerusform>还剩 %n 局…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come again.</source>
        <translation>
            <numerusform>有 %n 道题以后还会再出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>今天没有要练习的题</translation>
    </message>
    <message>
        <source>The mistakes in the games that you play become puzzles here.</source>
        <translation>你在对局中的失误会变成这里的练习题。</translation>
    </message>
    <message>
        <source>Practice done</source>
        <translation>练习完成</translation>
    </message>
    <message>
        <source>You solved %1 of %2 at the first try.</source>
        <translation>%2 道题中，你一次就做对了 %1 道。</translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>From another window</source>
        <translation>来自另一个窗口</translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>booster</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Show the folder for your own themes</source>
        <translation>打开自定义主题文件夹</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>很快</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, flashes or bouncing</source>
        <translation>减少动态效果：无粒子、闪光和弹跳(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>音效(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Music</source>
        <translation>音乐(&amp;M)</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>播放声音(&amp;S)</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Plain backdrop, without scenery</source>
        <translation>纯色背景，不显示风景(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>显示用时(&amp;C)</translation>
    </message>
    <message>
        <source>Show a lesso&amp;n for each new thing</source>
        <translation>遇到新内容时显示教学(&amp;N)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Look and Feel</source>
        <translation>画面</translation>
    </message>
</context>
<context>
    <name>ShareForm</name>
    <message numerus="yes">
        <source>Still checking %n level(s)…</source>
        <translation>
            <numerusform>还有 %n 关正在检查…</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level can be won.</source>
        <translation>每一关都可以过关。</translation>
    </message>
    <message>
        <source>Correct the &amp;par in the shared file</source>
        <translation>在分享的文件中更正标准成绩(&amp;P)</translation>
    </message>
    <message>
        <source>With the &amp;solutions</source>
        <translation>附带解法(&amp;S)</translation>
    </message>
    <message>
        <source>Share Pack</source>
        <translation>分享关卡包</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) cannot be won: no. %1.</source>
        <translation>
            <numerusform>有 %n 关无法过关：第 %1 关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) without a known win: no. %1.</source>
        <translation>
            <numerusform>有 %n 关尚未找到过关方法：第 %1 关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) whose par differs from the best known win: no. %1.</source>
        <translation>
            <numerusform>有 %n 关的标准成绩与已知的最佳解不符：第 %1 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>One file holds the levels with their guidance, stars and par. Put the games that are handed in into a folder, and open that for a table of results.</source>
        <translation>一个文件包含所有关卡及其提示语、星级和标准成绩。把交上来的对局放进一个文件夹，打开它就能看到成绩表。</translation>
    </message>
    <message>
        <source>Allow &amp;hints, the solver and the review</source>
        <translation>允许提示、求解器和复盘(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Skins</name>
    <message>
        <source>%1 is no skin: %2.</source>
        <translation>%1 不是皮肤：%2。</translation>
    </message>
    <message>
        <source>S&amp;kin</source>
        <translation>皮肤(&amp;K)</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Preview of the skin</source>
        <translation>皮肤预览</translation>
    </message>
    <message>
        <source>Add Skin…</source>
        <translation>添加皮肤…</translation>
    </message>
    <message>
        <source>Add a Skin</source>
        <translation>添加皮肤</translation>
    </message>
    <message>
        <source>Remove the skin &quot;%1&quot; from this profile?</source>
        <translation>要从玩家数据中移除皮肤“%1”吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The theme&apos;s own look</source>
        <translation>主题自带的外观</translation>
    </message>
    <message>
        <source>A skin is one picture in the common format of Sokoban YASC, JSoko and YSokoban.</source>
        <translation>皮肤是一张图片，采用各推箱子程序通用的皮肤格式。</translation>
    </message>
    <message>
        <source>The theme&apos;s own look is used instead.</source>
        <translation>已改用主题自带的外观。</translation>
    </message>
    <message>
        <source>the keeper</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>the wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>%1, in column %2 of row %3, cannot be told from the floor</source>
        <translation>第 %3 行第 %2 列的%1与地板无法区分</translation>
    </message>
    <message>
        <source>its first two rows do not show a keeper and a box on the floor and on a goal</source>
        <translation>它的前两行不是地板上和目标点上的搬运工与箱子</translation>
    </message>
    <message>
        <source>its %1 x %2 pixels do not divide into 4 or more columns and 4, 6, 7, 8 or 10 rows of tiles with 8 to 256 pixels a side</source>
        <translation>它的 %1 x %2 像素无法分成至少 4 列、共 4、6、7、8 或 10 行、边长 8 到 256 像素的图块</translation>
    </message>
</context>
<context>
    <name>Sokoban</name>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Warn of &amp;Deadlocks</source>
        <translation>死锁警告(&amp;D)</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>box on a goal</source>
        <translation>已就位的箱子</translation>
    </message>
    <message>
        <source>box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>the keeper on %1. Left: %2. Above: %3. Right: %4. Below: %5.</source>
        <translation>搬运工站在%1上。左：%2。上：%3。右：%4。下：%5。</translation>
    </message>
    <message>
        <source>From there the marked box can never reach a goal.</source>
        <translation>标记的箱子从那里再也到不了目标点。</translation>
    </message>
    <message>
        <source>This level cannot be solved. %1</source>
        <translation>本关无解。%1</translation>
    </message>
    <message>
        <source>Deadlock. %1</source>
        <translation>死锁。%1</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>There is no keeper.</source>
        <translation>没有搬运工。</translation>
    </message>
    <message>
        <source>There is more than one keeper.</source>
        <translation>搬运工不止一个。</translation>
    </message>
    <message>
        <source>There is no box and no goal.</source>
        <translation>没有箱子，也没有目标点。</translation>
    </message>
    <message>
        <source>Stars are measured against the par</source>
        <translation>星级按标准推动次数评定</translation>
    </message>
    <message>
        <source>Par, in pushes</source>
        <translation>标准推动次数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A box is on a dead square: no push brings it to a goal.</source>
        <translation>有箱子在死点上：怎么推都到不了目标点。</translation>
    </message>
    <message>
        <source>These boxes block each other for good.</source>
        <translation>这些箱子互相卡死了。</translation>
    </message>
    <message>
        <source>What is walled off from the keeper does not count.</source>
        <translation>被墙隔开、搬运工到不了的部分不计在内。</translation>
    </message>
    <message>
        <source>The walls do not close the room.</source>
        <translation>墙没有把房间围起来。</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Push every box onto a goal. The keeper pushes one box at a time and cannot pull.</source>
        <translation>把每个箱子都推到目标点上。搬运工一次只能推一个箱子，而且不能拉。</translation>
    </message>
    <message>
        <source>A box on a goal turns green. Fewer pushes earn more stars.</source>
        <translation>就位的箱子会变绿。推的次数越少，星越多。</translation>
    </message>
    <message>
        <source>A box in a corner stays there. The game tells you when a position is lost, and undo costs nothing.</source>
        <translation>箱子进了角落就出不来。局面无解时游戏会提醒你，撤销没有任何代价。</translation>
    </message>
    <message>
        <source>Click a square to walk there. Click or drag a box to see where it can go, and drop it on a dot. The wheel undoes and redoes.</source>
        <translation>点击格子即可走过去。点击或拖动箱子可查看它能去哪里，再放到圆点上。滚轮用于撤销和恢复。</translation>
    </message>
    <message>
        <source>Play in Reverse, in the Level menu, starts from the goals and pulls the boxes back. A win there counts as a solution.</source>
        <translation>“关卡”菜单中的“逆推”从目标点开始把箱子拉回去。逆推成功也算过关。</translation>
    </message>
    <message>
        <source>Pull the boxes back onto the rings. Hold Shift to walk without pulling. Until the first pull the keeper can jump anywhere.</source>
        <translation>把箱子拉回圆环上。按住 Shift 只走不拉。第一次拉动之前，搬运工可以跳到任何地方。</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>拉动</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Play in Re&amp;verse</source>
        <translation>逆推(&amp;V)</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es)</source>
        <translation>
            <numerusform>推动 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked boxes are stuck for good.</source>
        <translation>标记的箱子永远动不了了。</translation>
    </message>
    <message>
        <source>The marked boxes can reach too few goals.</source>
        <translation>标记的箱子能到达的目标点不够。</translation>
    </message>
    <message>
        <source>The marked boxes seal off part of the board.</source>
        <translation>标记的箱子封死了一片区域。</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <translation>退回到失误之前</translation>
    </message>
    <message>
        <source>Boxes (%1) and goals (%2) must be equal in number.</source>
        <translation>箱子（%1）和目标点（%2）必须一样多。</translation>
    </message>
    <message>
        <source>Walk into a box to push it, and bring every box onto a ring.</source>
        <translation>朝箱子走就能推动它，把每个箱子都推到圆环上。</translation>
    </message>
    <message>
        <source>Push the box onto the ring: drag it there, or walk into it with the arrow keys.</source>
        <translation>把箱子推到圆环上：直接拖过去，或用方向键推。</translation>
    </message>
    <message>
        <source>Click a square, and the keeper walks there: only pushes count towards stars.</source>
        <translation>点击格子，搬运工就会走过去：星级只看推动次数。</translation>
    </message>
    <message>
        <source>Drag a box to where it should go, and the keeper does the pushing.</source>
        <translation>把箱子拖到目的地，搬运工会自己去推。</translation>
    </message>
    <message>
        <source>Keep boxes out of corners: the keeper cannot pull them out again.</source>
        <translation>别把箱子推进角落：搬运工没法把它拉出来。</translation>
    </message>
    <message>
        <source>That box is stuck for good, but undo takes the push back and costs nothing.</source>
        <translation>这个箱子卡死了，不过撤销就能退回这一步，没有任何代价。</translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) fewer would earn two stars.</source>
        <translation>
            <numerusform>再少推 %n 次就能得两星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n push(es) fewer would earn three stars.</source>
        <translation>
            <numerusform>再少推 %n 次就能得三星。</numerusform>
        </translation>
    </message>
    <message>
        <source>Played backwards, this is a solution. It is under Replays.</source>
        <translation>倒过来就是一个解法，已存入“回放”。</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>墙外</translation>
    </message>
    <message>
        <source>the keeper on %1</source>
        <translation>搬运工站在%1上</translation>
    </message>
    <message>
        <source>Copied the position.</source>
        <translation>已复制局面。</translation>
    </message>
    <message>
        <source>%1, move %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>Copy the &amp;Position</source>
        <translation>复制局面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit from Here</source>
        <translation>从当前局面编辑(&amp;E)</translation>
    </message>
    <message>
        <source>R&amp;ulers</source>
        <translation>标尺(&amp;U)</translation>
    </message>
    <message>
        <source>Show the &amp;Keeper&apos;s Reach</source>
        <translation>显示搬运工的可达范围(&amp;K)</translation>
    </message>
    <message>
        <source>Mark &amp;Dead Squares for a Box</source>
        <translation>标出箱子的死点(&amp;D)</translation>
    </message>
    <message>
        <source>Show the Re&amp;verse or Forward Game</source>
        <translation>显示逆推或正推的局面(&amp;V)</translation>
    </message>
    <message>
        <source>Go Through &amp;Boxes</source>
        <translation>穿越箱子(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Neither Rotate nor Mirror</source>
        <translation>取消旋转和镜像(&amp;N)</translation>
    </message>
    <message>
        <source>Your forward and reverse games met, and were joined.</source>
        <translation>你的正推与逆推已相遇，并合成了解法。</translation>
    </message>
    <message>
        <source>Your forward and reverse games meet here. The other one had help, which would count.</source>
        <translation>你的正推与逆推在此相遇。另一局用过辅助，合并后也会计入。</translation>
    </message>
    <message>
        <source>Your forward and reverse games meet here.</source>
        <translation>你的正推与逆推在此相遇。</translation>
    </message>
    <message>
        <source>Join them</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>按录制的方向</translation>
    </message>
    <message>
        <source>Turned right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Turned round</source>
        <translation>旋转半圈</translation>
    </message>
    <message>
        <source>Turned left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Left and right swapped</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Up and down swapped</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Mirrored and turned right</source>
        <translation>镜像后向右旋转</translation>
    </message>
    <message>
        <source>Mirrored and turned left</source>
        <translation>镜像后向左旋转</translation>
    </message>
    <message>
        <source>No move was recorded.</source>
        <translation>没有录下任何一步。</translation>
    </message>
    <message>
        <source>A run can have at most %1 moves. This one has %2.</source>
        <translation>一段走法最多 %1 步，这一段有 %2 步。</translation>
    </message>
    <message numerus="yes">
        <source>Recorded a run of %n move(s). F7 repeats it.</source>
        <translation>
            <numerusform>已录制 %n 步走法，按 F7 重复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Record a run first: press F6, make its moves, and press F6 again.</source>
        <translation>请先录制一段走法：按 F6，走完后再按 F6。</translation>
    </message>
    <message>
        <source>The run does not fit here: its move %1 would not do what it did.</source>
        <translation>这段走法在此处走不通：第 %1 步与录制时不同。</translation>
    </message>
    <message numerus="yes">
        <source>The run fitted %n time(s).</source>
        <translation>
            <numerusform>这段走法走通了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>It was recorded in a game that had help, which will count here too.</source>
        <translation>它录自用过辅助的对局，该辅助也会计入本局。</translation>
    </message>
    <message>
        <source>%1 (does not fit)</source>
        <translation>%1（走不通）</translation>
    </message>
    <message numerus="yes">
        <source>%1 (fits %n time(s))</source>
        <translation>
            <numerusform>%1（可走 %n 次）</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeat the Run</source>
        <translation>重复这段走法</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Start or Stop Re&amp;cording a Run</source>
        <translation>开始或停止录制走法(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Repeat the Run</source>
        <translation>重复录制的走法(&amp;R)</translation>
    </message>
    <message>
        <source>Repeat It &amp;Turned or Several Times…</source>
        <translation>旋转后重复或重复多次(&amp;T)…</translation>
    </message>
    <message numerus="yes">
        <source>Recording a run: %n move(s)</source>
        <translation>
            <numerusform>正在录制走法：%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录制</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>the file is missing or cannot be read</source>
        <translation>文件不存在或无法读取</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON, or holds no object</source>
        <translation>第 %1 行不是有效的 JSON，或其中没有对象</translation>
    </message>
    <message>
        <source>%1: %2. The usual one is used instead.</source>
        <translation>%1：%2。已改用默认内容。</translation>
    </message>
    <message>
        <source>&quot;base&quot; must be dark, light or grey</source>
        <translation>“base”必须是 dark、light 或 grey</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no colour of a theme, or its value is not like #336699</source>
        <translation>“%1”不是主题的颜色名，或其值不是 #336699 这样的格式</translation>
    </message>
    <message>
        <source>no picture of a theme has this name</source>
        <translation>主题中没有这个名称的图片</translation>
    </message>
    <message>
        <source>it is no SVG or PNG picture of at most 8 MB and 4096 pixels a side</source>
        <translation>它不是 8 MB 以内、边长不超过 4096 像素的 SVG 或 PNG 图片</translation>
    </message>
    <message>
        <source>%1: %2. The dark theme is used instead.</source>
        <translation>%1：%2。已改用深色主题。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>High-contrast grey</source>
        <translation>高对比度灰色</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Two stars need %1 points.</source>
        <translation>两星需要 %1 分。</translation>
    </message>
    <message>
        <source>Three stars need %1 points.</source>
        <translation>三星需要 %1 分。</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>red heart</source>
        <translation>红色爱心</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>蓝色圆形</translation>
    </message>
    <message>
        <source>green square</source>
        <translation>绿色方块</translation>
    </message>
    <message>
        <source>yellow star</source>
        <translation>黄色星形</translation>
    </message>
    <message>
        <source>purple diamond</source>
        <translation>紫色菱形</translation>
    </message>
    <message>
        <source>orange hexagon</source>
        <translation>橙色六边形</translation>
    </message>
    <message>
        <source>cyan drop</source>
        <translation>青色水滴</translation>
    </message>
    <message>
        <source>pink triangle</source>
        <translation>粉色三角</translation>
    </message>
    <message>
        <source>white moon</source>
        <translation>白色月牙</translation>
    </message>
    <message>
        <source>brown cross</source>
        <translation>棕色十字</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Bookmark at move %1: %2</source>
        <translation>第 %1 步的书签：%2</translation>
    </message>
</context>
<context>
    <name>UnsavedWorkDialog</name>
    <message>
        <source>a saved game</source>
        <translation>一局存档</translation>
    </message>
    <message>
        <source>a finished game</source>
        <translation>一局的成绩</translation>
    </message>
    <message>
        <source>pasted or generated levels</source>
        <translation>粘贴或生成的关卡</translation>
    </message>
    <message>
        <source>your work in the editor</source>
        <translation>编辑器中未保存的内容</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>另存到别处</translation>
    </message>
    <message>
        <source>This could not be written to %1:</source>
        <translation>以下内容无法写入 %1：</translation>
    </message>
    <message>
        <source>Tercet keeps trying, and will quit as soon as it succeeds.</source>
        <translation>Tercet 会继续尝试，一旦成功就退出。</translation>
    </message>
    <message>
        <source>You can also save the pack as a file on another disk.</source>
        <translation>你也可以把关卡包存成另一个磁盘上的文件。</translation>
    </message>
    <message>
        <source>You can also save your whole profile as a file on another disk. Import a Profile brings it back.</source>
        <translation>你也可以把整个玩家数据存成另一个磁盘上的文件，之后用“导入玩家数据”取回。</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>还有内容没有保存</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>另存到别处…</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>不保存，直接退出</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>In reverse</source>
        <translation>逆推</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>限时模式</translation>
    </message>
    <message>
        <source>PopStar run</source>
        <translation>消灭星星闯关</translation>
    </message>
    <message>
        <source>Solved in reverse</source>
        <translation>逆推过关</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Moves</source>
        <translation>复制走法(&amp;M)</translation>
    </message>
    <message>
        <source>Copy R&amp;eplay</source>
        <translation>复制回放(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Paste Levels, Moves or a Replay</source>
        <translation>粘贴关卡、走法或回放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New or Own Pack…</source>
        <translation>新建或打开我的关卡包(&amp;N)…</translation>
    </message>
    <message>
        <source>Edit a &amp;Copy of This Level</source>
        <translation>编辑本关的副本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Test Play, and Back</source>
        <translation>试玩或返回(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Share Pack…</source>
        <translation>分享关卡包(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export in Any Format…</source>
        <translation>导出为其他格式(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>首页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Load Game…</source>
        <translation>读取存档(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Export Replay…</source>
        <translation>导出回放(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Pack with My Solutions…</source>
        <translation>导出关卡包及我的解法(&amp;P)…</translation>
    </message>
    <message>
        <source>Show &amp;Replay Folder</source>
        <translation>打开回放文件夹(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;cores</source>
        <translation>成绩(&amp;C)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Imported. New scores: %1. New files: %2.</source>
        <translation>已导入。新增成绩 %1 条，新增文件 %2 个。</translation>
    </message>
    <message>
        <source>&amp;Change the Player…</source>
        <translation>切换玩家(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export the Profile…</source>
        <translation>导出玩家数据(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the Profile</source>
        <translation>导出玩家数据</translation>
    </message>
    <message>
        <source>&amp;Import a Profile…</source>
        <translation>导入玩家数据(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Level Select</source>
        <translation>选关(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Find a Level</source>
        <translation>查找关卡(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Number</source>
        <translation>按编号跳转(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;w Random Level…</source>
        <translation>新的随机关卡(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Take Over the Replay</source>
        <translation>接手回放(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Bookmarks…</source>
        <translation>书签(&amp;B)…</translation>
    </message>
    <message>
        <source>Replays and &amp;Solutions…</source>
        <translation>回放和解法(&amp;S)…</translation>
    </message>
    <message>
        <source>About T&amp;his Level</source>
        <translation>关于本关(&amp;H)</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>选择方块</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>S&amp;olve from Here</source>
        <translation>从这里求解(&amp;O)</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>显示整个棋盘(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Debu&amp;g Overlay</source>
        <translation>调试信息(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Tercet %1: match-3, Sokoban and collapse.
Free software under the MIT licence, built with Qt %2.</source>
        <translation>Tercet %1：消消乐、推箱子和点点消。
以 MIT 许可证发布的自由软件，使用 Qt %2 构建。</translation>
    </message>
    <message>
        <source>About Tercet</source>
        <translation>关于 Tercet</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Tercet</source>
        <translation>关于 Tercet(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;wards</source>
        <translation>成就(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>每日挑战(&amp;D)</translation>
    </message>
    <message>
        <source>Librar&amp;y</source>
        <translation>关卡库(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Timeline and Expert Tools</source>
        <translation>时间轴与高级工具(&amp;T)</translation>
    </message>
    <message>
        <source>M&amp;ore Levels</source>
        <translation>更多关卡(&amp;O)</translation>
    </message>
    <message>
        <source>Look &amp;Left</source>
        <translation>向左查看(&amp;L)</translation>
    </message>
    <message>
        <source>Look &amp;Up</source>
        <translation>向上查看(&amp;U)</translation>
    </message>
    <message>
        <source>Look &amp;Right</source>
        <translation>向右查看(&amp;R)</translation>
    </message>
    <message>
        <source>Look &amp;Down</source>
        <translation>向下查看(&amp;D)</translation>
    </message>
    <message>
        <source>Read the R&amp;ow</source>
        <translation>朗读本行(&amp;O)</translation>
    </message>
    <message>
        <source>Read the &amp;Scoreboard</source>
        <translation>朗读记分板(&amp;S)</translation>
    </message>
    <message>
        <source>Open a Folder of Levels or Replays</source>
        <translation>打开关卡或回放文件夹</translation>
    </message>
    <message>
        <source>Export All &amp;Best Solutions…</source>
        <translation>导出全部最佳解法(&amp;B)…</translation>
    </message>
    <message>
        <source>Export All Best Solutions into a Folder</source>
        <translation>把全部最佳解法导出到文件夹</translation>
    </message>
    <message>
        <source>Find in All Pac&amp;ks</source>
        <translation>在所有关卡包中查找(&amp;K)</translation>
    </message>
    <message>
        <source>Next &amp;Unsolved Level</source>
        <translation>下一个未解关卡(&amp;U)</translation>
    </message>
    <message>
        <source>Return to the &amp;Earlier Game</source>
        <translation>回到前一局(&amp;E)</translation>
    </message>
    <message>
        <source>Return to the Later Ga&amp;me</source>
        <translation>回到后一局(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Go to Move…</source>
        <translation>跳到某一步(&amp;G)…</translation>
    </message>
    <message>
        <source>Copy a Range of &amp;Moves…</source>
        <translation>复制一段走法(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the &amp;Level as PNG or PDF…</source>
        <translation>将关卡导出为 PNG 或 PDF(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the &amp;Pack as PDF or PNG…</source>
        <translation>将关卡包导出为 PDF 或 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;view the Game</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Pra&amp;ctise My Mistakes</source>
        <translation>练习我的错题(&amp;C)</translation>
    </message>
    <message>
        <source>Hand In My &amp;Games…</source>
        <translation>提交我的对局(&amp;G)…</translation>
    </message>
    <message>
        <source>Results of a Class…</source>
        <translation>班级成绩…</translation>
    </message>
    <message>
        <source>Open the Folder with the Games That Were Handed In</source>
        <translation>打开存放已提交对局的文件夹</translation>
    </message>
</context>
<context>
    <name>World</name>
    <message>
        <source>The Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Frost Peaks</source>
        <translation>冰霜雪峰</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>海港</translation>
    </message>
    <message>
        <source>Lantern Lake</source>
        <translation>灯笼湖</translation>
    </message>
    <message>
        <source>The Oasis</source>
        <translation>沙漠绿洲</translation>
    </message>
    <message>
        <source>Amber Woods</source>
        <translation>琥珀林</translation>
    </message>
    <message>
        <source>Crystal Cave</source>
        <translation>水晶洞</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>Sky Isles</source>
        <translation>天空之岛</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>城堡</translation>
    </message>
</context>
<context>
    <name>tercet::Adviser</name>
    <message>
        <source>Show the move</source>
        <translation>显示走法</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
</context>
<context>
    <name>tercet::AnalysisCard</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot&apos;s chance of winning against the move limit</source>
        <translation>机器人胜率随步数上限的变化</translation>
    </message>
    <message>
        <source>Solver: %1</source>
        <translation>求解器：%1</translation>
    </message>
    <message>
        <source>Difficulty: %1 of 100</source>
        <translation>难度：%1 / 100</translation>
    </message>
    <message>
        <source>The casual bot wins %1% of its games.</source>
        <translation>休闲机器人的胜率为 %1%。</translation>
    </message>
    <message>
        <source>Measuring the difficulty…</source>
        <translation>正在评估难度…</translation>
    </message>
    <message>
        <source>No proof is stored yet.</source>
        <translation>尚未保存过关证明。</translation>
    </message>
    <message>
        <source>Proof: %1</source>
        <translation>证明：%1</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>The solver found no win</source>
        <translation>求解器没有找到解</translation>
    </message>
    <message>
        <source>Searching for a win…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation>无法过关</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>还不能玩</translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation>可以过关</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The solver&apos;s</source>
        <translation>求解器的解法</translation>
    </message>
    <message numerus="yes">
        <source>%n stored game(s) no longer fit. They come back if the level does, but are not saved.</source>
        <translation>
            <numerusform>有 %n 个已存的解法不再适用，保存时会被丢弃。把关卡改回原样即可找回。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was stopped</source>
        <translation>搜索已停止</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Keep this win</source>
        <translation>保存此解</translation>
    </message>
</context>
<context>
    <name>tercet::AwardToast</name>
    <message>
        <source>Well played</source>
        <translation>真厉害</translation>
    </message>
    <message>
        <source>New achievement</source>
        <translation>新成就</translation>
    </message>
    <message numerus="yes">
        <source>%n achievement(s)</source>
        <translation>
            <numerusform>%n 项成就</numerusform>
        </translation>
    </message>
    <message>
        <source>Find them under Awards.</source>
        <translation>可在“成就”中查看。</translation>
    </message>
</context>
<context>
    <name>tercet::AwardsPage</name>
    <message>
        <source>Awards</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>已获得 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Going through your games…</source>
        <translation>正在整理你的对局…</translation>
    </message>
</context>
<context>
    <name>tercet::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>A player who is reset or deleted is kept here.</source>
        <translation>被重置或删除的玩家会保存在这里。</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>永久删除…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Reset on %1</source>
        <translation>重置于 %1</translation>
    </message>
    <message>
        <source>Deleted on %1</source>
        <translation>删除于 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) won</source>
        <translation>
            <numerusform>已过 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase this backup of %1? That cannot be undone.</source>
        <translation>要永久删除 %1 的这份备份吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>永久删除</translation>
    </message>
</context>
<context>
    <name>tercet::BoardReader</name>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>where the hint leads</source>
        <translation>提示的终点</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>可到达</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 列，第 %2 行：%3</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Hint: from %1 to %2</source>
        <translation>提示：从%1到%2</translation>
    </message>
    <message>
        <source>The edge of the board</source>
        <translation>已到棋盘边缘</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 格%2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>within reach through boxes</source>
        <translation>穿越箱子可达</translation>
    </message>
    <message>
        <source>dead square</source>
        <translation>死点</translation>
    </message>
    <message>
        <source>a box of the other game</source>
        <translation>另一局的箱子</translation>
    </message>
    <message>
        <source>the keeper of the other game</source>
        <translation>另一局的搬运工</translation>
    </message>
</context>
<context>
    <name>tercet::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>tercet::BookmarksDialog</name>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Add Bookmark, in the Level menu, marks a position to come back to.</source>
        <translation>用“关卡”菜单中的“添加书签”标记局面，以便随时返回。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>tercet::BrushBar</name>
    <message>
        <source>Pages of the palette</source>
        <translation>画笔分页</translation>
    </message>
</context>
<context>
    <name>tercet::CalendarPage</name>
    <message>
        <source>Daily puzzles</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>开启连胜</translation>
    </message>
    <message>
        <source>%1 of %2 won this month</source>
        <translation>本月已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Everybody gets the same puzzles. Win one without a hint to add to your streak.</source>
        <translation>所有人的题目都一样。不用提示完成任意一个，即可延续连胜。</translation>
    </message>
    <message>
        <source>Win it without a hint to fill in the day. Streaks count only wins on the day.</source>
        <translation>不用提示完成即可补上这一天。只有当天完成才计入连胜。</translation>
    </message>
</context>
<context>
    <name>tercet::ChapterChooser</name>
    <message>
        <source>Chapter %1, %2, %3 of %4 stars</source>
        <translation>第 %1 章，%2，%3/%4 颗星</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
</context>
<context>
    <name>tercet::ChapterList</name>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
</context>
<context>
    <name>tercet::ChapterRibbon</name>
    <message>
        <source>Choose a chapter</source>
        <translation>选择章节</translation>
    </message>
    <message>
        <source>Chapter %1, %2, %3</source>
        <translation>第 %1 章，%2，%3</translation>
    </message>
</context>
<context>
    <name>tercet::ChestButton</name>
    <message>
        <source>Chest: ready to open</source>
        <translation>宝箱：可以打开了</translation>
    </message>
    <message>
        <source>Open!</source>
        <translation>打开！</translation>
    </message>
    <message numerus="yes">
        <source>Chest: %n more star(s) to open it</source>
        <translation>
            <numerusform>宝箱：再得 %n 颗星即可打开</numerusform>
        </translation>
    </message>
    <message>
        <source>Chest: opened</source>
        <translation>宝箱：已打开</translation>
    </message>
</context>
<context>
    <name>tercet::ChestCard</name>
    <message>
        <source>The chest is yours!</source>
        <translation>宝箱到手！</translation>
    </message>
    <message>
        <source>The chapter&apos;s chest</source>
        <translation>本章宝箱</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>收下</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>One of each booster, for %1</source>
        <translation>%1道具各一个</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) to open it</source>
        <translation>
            <numerusform>再得 %n 颗星即可打开</numerusform>
        </translation>
    </message>
    <message>
        <source>A keepsake from %1</source>
        <translation>来自%1的纪念品</translation>
    </message>
    <message>
        <source>These stars have earned their boosters already</source>
        <translation>这些星星已经换过道具了</translation>
    </message>
</context>
<context>
    <name>tercet::ClassModel</name>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n 名学生</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>过关人数</translation>
    </message>
    <message>
        <source>Most went wrong at</source>
        <translation>最常出错的位置</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>未署名</translation>
    </message>
</context>
<context>
    <name>tercet::DailyButton</name>
    <message>
        <source>Today&apos;s %1 puzzle</source>
        <translation>今日%1挑战</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>过关</translation>
    </message>
</context>
<context>
    <name>tercet::EditorChooser</name>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>It is open in the editor.</source>
        <translation>已在编辑器中打开。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Start a new pack.</source>
        <translation>新建关卡包。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n level(s)</source>
        <translation>
            <numerusform>%1，%n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>It was in the editor when Tercet was last closed.</source>
        <translation>上次 Tercet 退出时正在编辑。</translation>
    </message>
</context>
<context>
    <name>tercet::EditorPage</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>‹ Close</source>
        <translation>‹ 关闭</translation>
    </message>
    <message>
        <source>F5 starts the level, and comes back here</source>
        <translation>按 F5 开始试玩，再按一次返回</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Guidance, shown below the board</source>
        <translation>指引（显示在棋盘下方）</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Pack title</source>
        <translation>关卡包标题</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Mark as hard</source>
        <translation>标为困难</translation>
    </message>
    <message>
        <source>Draw with symmetry</source>
        <translation>对称绘制</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>行与列</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>The part of the board that stays when its size changes</source>
        <translation>改变大小时，棋盘保持不动的部分</translation>
    </message>
    <message>
        <source>Stop proving</source>
        <translation>停止验证</translation>
    </message>
    <message>
        <source>Prove all</source>
        <translation>全部验证</translation>
    </message>
</context>
<context>
    <name>tercet::EditorSession</name>
    <message>
        <source>My %1 levels</source>
        <translation>我的%1关卡</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>The pack has changed</source>
        <translation>关卡包已被修改</translation>
    </message>
    <message>
        <source>Since you opened it, another window or program has saved this pack.</source>
        <translation>在你打开之后，另一个窗口或程序保存过这个关卡包。</translation>
    </message>
    <message>
        <source>Save as a new pack</source>
        <translation>另存为新关卡包</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Saved. The pack is in level select.</source>
        <translation>已保存，可在选关页面找到这个关卡包。</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存修改吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not saved.</source>
        <translation>“%1”有未保存的修改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Export Pack</source>
        <translation>导出关卡包</translation>
    </message>
    <message>
        <source>Share Pack</source>
        <translation>分享关卡包</translation>
    </message>
    <message>
        <source>The pack is still being saved.</source>
        <translation>关卡包还在保存中。</translation>
    </message>
    <message>
        <source>Your work is still open. Share can write it to another disk.</source>
        <translation>你的修改还在编辑器中。可以用“分享”把它存到另一个磁盘。</translation>
    </message>
    <message numerus="yes">
        <source>The file has only the first %n level(s).</source>
        <translation>
            <numerusform>文件中只有前 %n 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as a Picture or PDF</source>
        <translation>导出为图片或 PDF</translation>
    </message>
</context>
<context>
    <name>tercet::EncodingBar</name>
    <message>
        <source>Change encoding…</source>
        <translation>更改编码…</translation>
    </message>
    <message>
        <source>Text encoding: %1</source>
        <translation>文本编码：%1</translation>
    </message>
    <message>
        <source>Text encoding: %1 (automatic)</source>
        <translation>文本编码：%1（自动）</translation>
    </message>
    <message>
        <source>Text encoding: automatic</source>
        <translation>文本编码：自动</translation>
    </message>
    <message>
        <source>Choose the row in which the titles look right. Your file is not changed.</source>
        <translation>请选择标题显示正常的一行。你的文件不会被改动。</translation>
    </message>
    <message>
        <source>Text Encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>使用此编码</translation>
    </message>
</context>
<context>
    <name>tercet::EncodingTable</name>
    <message>
        <source>Encodings</source>
        <translation>编码列表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>所有语言</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海语言</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>No level can be read in this encoding.</source>
        <translation>用此编码读不出任何关卡。</translation>
    </message>
</context>
<context>
    <name>tercet::ExpertDrawer</name>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Your own game is kept, and counts as one with a hint</source>
        <translation>你自己的对局会保留，并记为用了提示</translation>
    </message>
    <message>
        <source>Show the timeline and the solver&apos;s tools</source>
        <translation>显示时间轴和求解工具</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>tercet::FilterBar</name>
    <message>
        <source>Levels to show</source>
        <translation>显示哪些关卡</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有关卡</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未解</translation>
    </message>
    <message>
        <source>Not solved by me</source>
        <translation>我未解出</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The longer side of the board</source>
        <translation>棋盘较长的一边</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1，至少</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1，至多</translation>
    </message>
</context>
<context>
    <name>tercet::GoalCard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Goal card</source>
        <translation>过关目标</translation>
    </message>
</context>
<context>
    <name>tercet::HeatMap</name>
    <message>
        <source>Trying every first move…</source>
        <translation>正在尝试每一种第一步…</translation>
    </message>
    <message>
        <source>The heat map needs a playable level.</source>
        <translation>热力图需要一个可玩的关卡。</translation>
    </message>
    <message>
        <source>First moves that lose (red): %1. Worse or unknown (orange): %2. Sound (green): %3.</source>
        <translation>第一步：%1 种必输（红），%2 种较差或未知（橙），%3 种可行（绿）。</translation>
    </message>
    <message numerus="yes">
        <source>The best known win never uses the %n blue square(s).</source>
        <translation>
            <numerusform>已知的最佳解从不经过这 %n 个蓝色格子。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::HomePage</name>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Change the player</source>
        <translation>切换玩家</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Play: %1, %2</source>
        <translation>开始：%1，%2</translation>
    </message>
    <message>
        <source>Continue: %1, %2</source>
        <translation>继续：%1，%2</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>关卡库</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>%1, level %2: %3</source>
        <translation>%1 第 %2 关：%3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>练习我的错题</translation>
    </message>
</context>
<context>
    <name>tercet::Importer</name>
    <message>
        <source>the pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n solution(s) or saved game(s). They are under Replays.</source>
        <translation>
            <numerusform>已导入 %n 个解法或存档，可在“回放”中查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::KeysForm</name>
    <message>
        <source>%1, key %2</source>
        <translation>%1，按键 %2</translation>
    </message>
    <message>
        <source>Back to the usual keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
    <message>
        <source>The usual keys for walking go by their place: W, A, S, D on a US or Russian keyboard are Z, Q, S, D on a French one, where W undoes.</source>
        <translation>默认的移动键按位置识别：美式或俄文键盘上的 W、A、S、D，在法式键盘上是 Z、Q、S、D，撤销则改用 W。</translation>
    </message>
    <message>
        <source>Press a button, and then the new key. Esc clears it.</source>
        <translation>点一个按钮，再按新的按键。按 Esc 可清除。</translation>
    </message>
</context>
<context>
    <name>tercet::LessonOverlay</name>
    <message>
        <source>At %1</source>
        <translation>位于%1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从%1到%2</translation>
    </message>
</context>
<context>
    <name>tercet::LevelForm</name>
    <message>
        <source>Scores for stars</source>
        <translation>星级分数</translation>
    </message>
    <message>
        <source>Two stars</source>
        <translation>两星</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>三星</translation>
    </message>
</context>
<context>
    <name>tercet::LevelGrid</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>tercet::LevelHeading</name>
    <message>
        <source>Test play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1 · 第 %2 关</translation>
    </message>
</context>
<context>
    <name>tercet::LevelModel</name>
    <message>
        <source>Imported %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>无法开始</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>Fewest moves: %1</source>
        <translation>步数最少：%1</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>Helped %1</source>
        <translation>辅助 %1</translation>
    </message>
</context>
<context>
    <name>tercet::LevelPage</name>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search titles and authors</source>
        <translation>搜索标题和作者</translation>
    </message>
    <message>
        <source>Go to #</source>
        <translation>关卡号</translation>
    </message>
    <message>
        <source>Go to a level by its number</source>
        <translation>按编号跳到关卡</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>关卡包…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln 关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) so far</source>
        <translation>
            <numerusform>已有 %Ln 关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in all packs ›</source>
        <translation>
            <numerusform>所有关卡包中共 %Ln 关 ›</numerusform>
        </translation>
    </message>
    <message>
        <source>No level matches.</source>
        <translation>没有符合条件的关卡。</translation>
    </message>
    <message>
        <source>Reading the packs…</source>
        <translation>正在读取关卡包…</translation>
    </message>
    <message>
        <source>This pack cannot be read.</source>
        <translation>无法读取这个关卡包。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
</context>
<context>
    <name>tercet::LevelStrip</name>
    <message>
        <source>Levels of the pack</source>
        <translation>关卡包中的关卡</translation>
    </message>
    <message>
        <source>Proved: a stored game wins it</source>
        <translation>已验证：存有获胜的对局</translation>
    </message>
    <message>
        <source>Unproved: no stored game wins it</source>
        <translation>未验证：还没有获胜的对局</translation>
    </message>
    <message>
        <source>Impossible: it cannot be won</source>
        <translation>无解：这一关无法获胜</translation>
    </message>
</context>
<context>
    <name>tercet::ListDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tercet::MainWindow</name>
    <message>
        <source>The level editor has kept your unsaved work.</source>
        <translation>关卡编辑器保留了你未保存的内容。</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>%1 – Tercet</source>
        <translation>%1 – Tercet</translation>
    </message>
    <message>
        <source>A search has failed: %1</source>
        <translation>搜索失败：%1</translation>
    </message>
    <message>
        <source>You can play on. Tercet keeps what is new, and will try again.</source>
        <translation>你可以继续玩。Tercet 会保留新的内容，并再次尝试。</translation>
    </message>
    <message>
        <source>This is a game from the table of results.</source>
        <translation>这是成绩表中的一局。</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>返回成绩表</translation>
    </message>
</context>
<context>
    <name>tercet::MapPage</name>
    <message>
        <source>Previous chapter</source>
        <translation>上一章</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Show levels as a grid</source>
        <translation>以缩略图显示关卡</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>关卡库</translation>
    </message>
</context>
<context>
    <name>tercet::MessageBar</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>tercet::ModeCard</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已过 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>Every level solved</source>
        <translation>已全部通关</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1，第 %2 关</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::MoveOverlay</name>
    <message>
        <source>Played</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
</context>
<context>
    <name>tercet::NamedSavesDialog</name>
    <message>
        <source>Save Game</source>
        <translation>保存游戏</translation>
    </message>
    <message>
        <source>Load Game</source>
        <translation>读取存档</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the saved game &quot;%1&quot;?</source>
        <translation>删除存档“%1”？</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replace &quot;%1&quot; with the game that you are playing?</source>
        <translation>用当前的游戏替换“%1”？</translation>
    </message>
    <message>
        <source>%1, move %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save as new</source>
        <translation>新建存档</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>No game is saved under a name yet.
Every level also remembers where you left off.</source>
        <translation>还没有命名的存档。
每一关也会自动记住你离开时的局面。</translation>
    </message>
</context>
<context>
    <name>tercet::NoticeBar</name>
    <message>
        <source>Close the message</source>
        <translation>关闭消息</translation>
    </message>
</context>
<context>
    <name>tercet::Notices</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s); &quot;tercet-cli list&quot; shows them all.</source>
        <translation>
            <numerusform>还有 %n 条警告；用“tercet-cli list”可查看全部。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::OptimiseAllDialog</name>
    <message>
        <source>Optimise %1</source>
        <translation>优化 %1</translation>
    </message>
    <message>
        <source>Each level with a solution gets a second, and four times as long in each further round.</source>
        <translation>每个已有解法的关卡先用一秒，之后每轮的时间是上一轮的四倍。</translation>
    </message>
    <message>
        <source>The optimiser runs until you stop it.</source>
        <translation>优化器会一直运行，直到你停止它。</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>Stopped. Each shorter solution is under its level&apos;s Replays.</source>
        <translation>已停止。更短的解法在各关的“回放”中。</translation>
    </message>
    <message>
        <source>No level of this pack has a solution yet.</source>
        <translation>这个关卡包还没有任何关卡有解法。</translation>
    </message>
    <message>
        <source>Done: nothing is left to try. Each shorter solution is under its level&apos;s Replays.</source>
        <translation>完成：已没有可尝试的方法。更短的解法在各关的“回放”中。</translation>
    </message>
    <message>
        <source>the best possible</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>nothing left to try</source>
        <translation>已无可尝试的方法</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) improved</source>
        <translation>
            <numerusform>已改进 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves saved: %1</source>
        <translation>步数减少：%1</translation>
    </message>
    <message>
        <source>%1 saved: %2</source>
        <translation>%1减少：%2</translation>
    </message>
    <message>
        <source>Round %1, up to %2 a level. Level %3 of %4.</source>
        <translation>第 %1 轮，每关最多 %2。第 %3 关，共 %4 关。</translation>
    </message>
</context>
<context>
    <name>tercet::OptimiserBar</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Fewer moves</source>
        <translation>减少步数</translation>
    </message>
</context>
<context>
    <name>tercet::OptimiserPanel</name>
    <message>
        <source>The optimiser can shorten a solution.</source>
        <translation>优化器可以缩短解法。</translation>
    </message>
    <message>
        <source>Start from all solutions</source>
        <translation>从所有解法出发</translation>
    </message>
    <message>
        <source>Only from move</source>
        <translation>仅优化步骤</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Otherwise the optimiser sees only the chosen one.</source>
        <translation>否则优化器只使用选中的解法。</translation>
    </message>
    <message>
        <source>The rest of the chosen solution stays as it is.</source>
        <translation>选中解法的其余部分保持不变。</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Only a solution can be shortened.</source>
        <translation>只有解法才能缩短。</translation>
    </message>
    <message>
        <source>Searching, %1.</source>
        <translation>正在搜索，%1。</translation>
    </message>
    <message>
        <source>Down to %1.</source>
        <translation>已缩短到 %1。</translation>
    </message>
    <message>
        <source>To beat: %1.</source>
        <translation>目前最佳：%1。</translation>
    </message>
    <message>
        <source>No shorter solution was found.</source>
        <translation>没有找到更短的解法。</translation>
    </message>
    <message>
        <source>That is the best possible.</source>
        <translation>这已经是最优解。</translation>
    </message>
    <message>
        <source>That is the best possible for these moves.</source>
        <translation>这一段已经是最优的。</translation>
    </message>
    <message>
        <source>Proved: %1.</source>
        <translation>已证明：%1。</translation>
    </message>
    <message>
        <source>The optimiser has nothing left to try.</source>
        <translation>优化器已没有可尝试的方法。</translation>
    </message>
</context>
<context>
    <name>tercet::PackMenu</name>
    <message>
        <source>Export All &amp;Best Solutions…</source>
        <translation>导出全部最佳解法(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Remove from Level Select</source>
        <translation>从选关列表中移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About This Pack</source>
        <translation>关于这个关卡包(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Export with My Solutions…</source>
        <translation>连同我的解法导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Solve All…</source>
        <translation>全部求解(&amp;S)…</translation>
    </message>
    <message>
        <source>Edit a Copy of This &amp;Level</source>
        <translation>编辑本关的副本(&amp;L)</translation>
    </message>
    <message>
        <source>Edit This &amp;Pack</source>
        <translation>编辑这个关卡包(&amp;P)</translation>
    </message>
    <message>
        <source>Edit a Copy of This &amp;Pack</source>
        <translation>编辑这个关卡包的副本(&amp;P)</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>规则(&amp;U)</translation>
    </message>
    <message>
        <source>Sor&amp;t Packs</source>
        <translation>关卡包排序(&amp;T)</translation>
    </message>
    <message>
        <source>By &amp;Name</source>
        <translation>按名称(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;west First</source>
        <translation>最新的在前(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Largest First</source>
        <translation>最大的在前(&amp;L)</translation>
    </message>
    <message>
        <source>Most &amp;Solved First</source>
        <translation>完成度高的在前(&amp;S)</translation>
    </message>
    <message numerus="yes">
        <source>Remove &quot;%1&quot; with its %n pack(s)? Your progress on the levels is kept, and the files that you opened are not touched.</source>
        <translation>
            <numerusform>移除“%1”及其中的 %n 个关卡包？各关的进度会保留，原文件也不受影响。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;? You made it here, so it is gone for good unless you have exported it.</source>
        <translation>删除“%1”？它是你在这里制作的，如果没有导出过，将永久丢失。</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;? Your progress on its levels is kept, and the file that you opened is not touched.</source>
        <translation>移除“%1”？各关的进度会保留，原文件也不受影响。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>&amp;Optimise All…</source>
        <translation>全部优化(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>tercet::PackProver</name>
    <message>
        <source>Proved: %1. Unproved: %2. Impossible: %3.</source>
        <translation>已验证：%1。未验证：%2。无解：%3。</translation>
    </message>
    <message>
        <source>The solver&apos;s</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>Proving level %1 of %2…</source>
        <translation>正在验证第 %1 关，共 %2 关…</translation>
    </message>
</context>
<context>
    <name>tercet::PackTree</name>
    <message>
        <source>All packs</source>
        <translation>所有关卡包</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) solved</source>
        <translation>
            <numerusform>共 %n 关，已解 %1 关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tercet::PageStack</name>
    <message>
        <source>Home page</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Journey map</source>
        <translation>旅程地图</translation>
    </message>
    <message>
        <source>Level select</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Play page</source>
        <translation>游戏页面</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>There is no other unsolved level.</source>
        <translation>没有其他未解的关卡了。</translation>
    </message>
</context>
<context>
    <name>tercet::Palette</name>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
</context>
<context>
    <name>tercet::PlayPage</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>tercet::PlayersDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁在玩？</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) won</source>
        <translation>
            <numerusform>已过 %n 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>重置进度…</translation>
    </message>
    <message>
        <source>Delete player…</source>
        <translation>删除玩家…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Let %1 start again, without stars, scores, achievements or saved games? You can undo this under Backups.</source>
        <translation>要清空 %1 的星星、成绩、成就和存档，从头开始吗？之后可在“备份”中找回。</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>重置进度</translation>
    </message>
    <message>
        <source>%1 starts again. The old progress is under Backups, in the list of players.</source>
        <translation>%1 已从头开始。原有进度保存在玩家列表的“备份”中。</translation>
    </message>
    <message>
        <source>Delete %1, with all their stars, scores, achievements and saved games? You can undo this under Backups.</source>
        <translation>要删除 %1 及其所有星星、成绩、成就和存档吗？之后可在“备份”中找回。</translation>
    </message>
    <message>
        <source>Delete player</source>
        <translation>删除玩家</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>已找回 %1。</translation>
    </message>
    <message>
        <source>%1 was deleted, and can be brought back under Backups, in the list of players.</source>
        <translation>已删除 %1。可在玩家列表的“备份”中找回。</translation>
    </message>
</context>
<context>
    <name>tercet::Profile</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>From another computer</source>
        <translation>来自另一台电脑</translation>
    </message>
</context>
<context>
    <name>tercet::PuzzleButton</name>
    <message>
        <source>Play %1</source>
        <translation>开始%1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Making the puzzle…</source>
        <translation>正在出题…</translation>
    </message>
</context>
<context>
    <name>tercet::ResultCard</name>
    <message>
        <source>See board</source>
        <translation>查看棋盘</translation>
    </message>
    <message>
        <source>Your place: %1</source>
        <translation>你的名次：%1</translation>
    </message>
    <message>
        <source>Enter: %1</source>
        <translation>回车键：%1</translation>
    </message>
</context>
<context>
    <name>tercet::ResultsDialog</name>
    <message>
        <source>Playing the games again…</source>
        <translation>正在重放对局…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成绩汇总</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Each result comes from playing the moves again. Names and help are what the files claim.</source>
        <translation>每项成绩都由重放走法得出。姓名和辅助情况来自文件记录，未经核实。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) or file(s) left out. The first: %1</source>
        <translation>
            <numerusform>有 %n 个对局或文件未计入。第一个：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>导出成绩汇总</translation>
    </message>
</context>
<context>
    <name>tercet::ReviewCard</name>
    <message>
        <source>The moment before</source>
        <translation>上一个关键时刻</translation>
    </message>
    <message>
        <source>The next moment</source>
        <translation>下一个关键时刻</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <translation>关键时刻</translation>
    </message>
</context>
<context>
    <name>tercet::ReviewGraph</name>
    <message>
        <source>The course of the game</source>
        <translation>对局走势</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>完美走法</translation>
    </message>
    <message>
        <source>Best known play</source>
        <translation>已知最佳走法</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>无法获胜</translation>
    </message>
</context>
<context>
    <name>tercet::ReviewPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The review was stopped.</source>
        <translation>复盘已停止。</translation>
    </message>
    <message>
        <source>The solver is going through the game…</source>
        <translation>求解器正在分析这一局…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>从这里再试</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Stop the review</source>
        <translation>停止复盘</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>重新复盘</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2, from %3</source>
        <translation>第 %1 题，共 %2 题，出自 %3</translation>
    </message>
</context>
<context>
    <name>tercet::ScoreModel</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>辅助</translation>
    </message>
</context>
<context>
    <name>tercet::Scoreboard</name>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>tercet::ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>观看回放</translation>
    </message>
    <message>
        <source>Every game that you finish will be here.</source>
        <translation>你完成的每一局都会记录在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>显示 %1 局，共 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins only</source>
        <translation>只看过关</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>无辅助</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>Level, pack or player</source>
        <translation>关卡、关卡包或玩家</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>The pack of this level allows no hints, and so no review.</source>
        <translation>这一关所在的关卡包不允许提示，因此也不能复盘。</translation>
    </message>
    <message>
        <source>There is nothing to review in this game.</source>
        <translation>这一局没有可以复盘的内容。</translation>
    </message>
</context>
<context>
    <name>tercet::Session</name>
    <message>
        <source>My game of %1</source>
        <translation>我在 %1 的进度</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;.</source>
        <translation>已存为“%1”。</translation>
    </message>
    <message>
        <source>The solver&apos;s</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>使用了辅助</translation>
    </message>
    <message>
        <source>The level now holds this win as a proof.</source>
        <translation>这次过关已作为证明存入关卡。</translation>
    </message>
    <message>
        <source>The solver&apos;s game is the best known here. It is kept under Replays.</source>
        <translation>求解器的解法是本关目前最好的，已存入“回放”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written. It is kept in memory, and Tercet will try again.</source>
        <translation>无法写入“%1”。它仍保留在内存中，Tercet 会再试。</translation>
    </message>
    <message>
        <source>Your own game is kept under Load Game, as &quot;%1&quot;.</source>
        <translation>你自己的进度已保留，在“读取存档”中名为“%1”。</translation>
    </message>
</context>
<context>
    <name>tercet::SideGameBar</name>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Random level</source>
        <translation>随机关卡</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>更多关卡</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已过 %1 关，共 %2 关</translation>
    </message>
</context>
<context>
    <name>tercet::SolutionsDialog</name>
    <message>
        <source>Replays of %1</source>
        <translation>%1 的回放</translation>
    </message>
    <message>
        <source>Each win of this level will be kept here.</source>
        <translation>本关每次过关的记录都会保存在这里。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Take &quot;%1&quot; off this list? It stays among your scores.</source>
        <translation>从列表中移除“%1”？它仍会保留在你的成绩中。</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>复制走法</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Optimised for moves</source>
        <translation>步数优化</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>tercet::SolutionsModel</name>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>helped by %1</source>
        <translation>使用了%1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>fewest moves</source>
        <translation>步数最少</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
</context>
<context>
    <name>tercet::SolveAllDialog</name>
    <message>
        <source>Solve %1</source>
        <translation>求解 %1</translation>
    </message>
    <message>
        <source>Each level without a win gets ten seconds.</source>
        <translation>每个未过的关卡限时十秒。</translation>
    </message>
    <message>
        <source>It cannot be solved.</source>
        <translation>无解。</translation>
    </message>
    <message>
        <source>The solver&apos;s</source>
        <translation>求解器的解法</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>已解出：%1</translation>
    </message>
    <message>
        <source>%1 of %2 solved.</source>
        <translation>已解出 %1 / %2。</translation>
    </message>
    <message>
        <source>Level %1 of %2, %3 positions. %4</source>
        <translation>第 %1 关，共 %2 关，已搜索 %3 个局面。%4</translation>
    </message>
    <message>
        <source>Done. %1 Each solution is under its level&apos;s Replays.</source>
        <translation>完成。%1 解法在各关的“回放”中。</translation>
    </message>
    <message>
        <source>The search stopped early.</source>
        <translation>搜索提前停止了。</translation>
    </message>
    <message>
        <source>No solution was found in time.</source>
        <translation>限时内没有找到解法。</translation>
    </message>
</context>
<context>
    <name>tercet::StarTally</name>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 颗</translation>
    </message>
    <message>
        <source>Stars: %1 in this chapter, %2 of %3 in all</source>
        <translation>星星：本章 %1，总计 %2/%3</translation>
    </message>
</context>
<context>
    <name>tercet::StatisticsCards</name>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>完成的对局</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>过关次数</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>游戏时长</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Daily puzzles won</source>
        <translation>完成的每日挑战</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>游戏天数</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连胜</translation>
    </message>
</context>
<context>
    <name>tercet::StopButton</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已过关</translation>
    </message>
    <message>
        <source>The next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>The chapter&apos;s finale</source>
        <translation>本章压轴关</translation>
    </message>
</context>
<context>
    <name>tercet::StreakButton</name>
    <message>
        <source>Daily puzzles</source>
        <translation>每日挑战</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a daily puzzle to start a streak</source>
        <translation>完成一次每日挑战，开启连胜</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
</context>
<context>
    <name>tercet::Timeline</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>tercet::TitledPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>tercet::ToolRail</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hint. A win with a hint earns one star.</source>
        <translation>提示。用了提示，过关只得一颗星。</translation>
    </message>
</context>
<context>
    <name>tercet::collapse::Adviser</name>
    <message>
        <source>The lit group leads to the next stage, with %1 points.</source>
        <translation>消除亮起的一组可进入下一轮，得 %1 分。</translation>
    </message>
    <message>
        <source>The lit group leads to %1 points, short of the target.</source>
        <translation>消除亮起的一组可得 %1 分，仍达不到目标。</translation>
    </message>
    <message>
        <source>No win was found from here. The lit group comes closest.</source>
        <translation>没有找到过关的走法。亮起的一组最接近目标。</translation>
    </message>
    <message numerus="yes">
        <source>The lit group leads to a win in %n click(s).</source>
        <translation>
            <numerusform>从亮起的一组开始，再点击 %n 次即可过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lit group leads to a win with %1 points.</source>
        <translation>从亮起的一组开始，能以 %1 分过关。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The board cannot be cleared: a marked tile is the last of its colour.</source>
        <translation>已无法清空：标记的方块是该颜色的最后一块。</translation>
    </message>
    <message>
        <source>Too many tiles will stay: each marked one is the last of its colour.</source>
        <translation>剩下的方块会太多：每个标记的方块都是该颜色的最后一块。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>There is no win from here. The lit group comes closest.</source>
        <translation>从这里已无法过关。亮起的一组最接近目标。</translation>
    </message>
    <message>
        <source>No move does better.</source>
        <translation>没有更好的走法了。</translation>
    </message>
    <message>
        <source>Undo the mistake</source>
        <translation>退回到失误之前</translation>
    </message>
    <message>
        <source>The sleepers cannot wake: a marked tile will never meet another of its colour.</source>
        <translation>沉睡的颜色醒不过来了：标出的方块永远碰不到同色的方块。</translation>
    </message>
    <message>
        <source>A chick cannot get down: the marked tile under it is the last of its colour.</source>
        <translation>有只小鸡下不来了：它下面标出的方块是该颜色的最后一块。</translation>
    </message>
    <message>
        <source>The lit group is the best so far. Still looking for a win…</source>
        <translation>亮起的一组是目前最好的。仍在寻找过关的走法…</translation>
    </message>
    <message>
        <source>A good group lies in the lit area.</source>
        <translation>亮起的区域里有值得消除的一组。</translation>
    </message>
</context>
<context>
    <name>tercet::match3::Adviser</name>
    <message>
        <source>Five more moves (%1 left)</source>
        <translation>加五步（剩 %1 个）</translation>
    </message>
    <message>
        <source>You earned: %1.</source>
        <translation>你获得了：%1。</translation>
    </message>
    <message>
        <source>The chapter&apos;s chest is open, and holds one of each booster.</source>
        <translation>本章宝箱已打开，每种道具各得一个。</translation>
    </message>
    <message>
        <source>This puzzle cannot be won from here.</source>
        <translation>从这里已经无法解开这道谜题。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Swap the two marked tiles.</source>
        <translation>交换标出的两个方块。</translation>
    </message>
    <message>
        <source>A good swap lies in the lit area.</source>
        <translation>亮起的区域里有一步好的交换。</translation>
    </message>
</context>
<context>
    <name>tercet::sokoban::Adviser</name>
    <message>
        <source>Searching… %1
%2 positions</source>
        <translation>正在搜索… %1
%2 个局面</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This position is lost. Looking for the last good one…</source>
        <translation>当前局面无解。正在寻找最近的可解局面…</translation>
    </message>
    <message numerus="yes">
        <source>This position is lost. It could still be won %n push(es) ago.</source>
        <translation>
            <numerusform>当前局面无解。退回 %n 次推动还可以过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back there</source>
        <translation>退回那里</translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>本关无解。</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>继续搜索</translation>
    </message>
    <message numerus="yes">
        <source>Take the lit box to the lit square. This way wins in %n push(es).</source>
        <translation>
            <numerusform>把亮起的箱子推到亮起的格子。照此再推 %n 次即可过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>The boxes are back, but they cut the keeper off from where the level starts it.</source>
        <translation>箱子都拉回去了，但它们挡住了搬运工回起点的路。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>This position is lost, and no earlier one could be solved.</source>
        <translation>当前局面无解，之前的局面也没有解出。</translation>
    </message>
    <message>
        <source>No solution was found in time. There may still be one.</source>
        <translation>限时内没有找到解法，但仍可能有解。</translation>
    </message>
    <message>
        <source>The lit box is a good one to move next.</source>
        <translation>下一步适合推亮起的箱子。</translation>
    </message>
</context>
<context>
    <name>tercet::sokoban::screenshot::GridForm</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
</context>
<context>
    <name>tercet::sokoban::screenshot::RoleBox</name>
    <message>
        <source>Keeper</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>Keeper on goal</source>
        <translation>目标点上的搬运工</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Box on goal</source>
        <translation>已就位的箱子</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>墙外</translation>
    </message>
</context>
</TS>
