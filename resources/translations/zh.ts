<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间轴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>({point}) is rejected, as no class has a majority. Scores: {scores}</source>
        <translation>({point}) 被拒绝预测，因为没有类别得票过半。得分：{scores}</translation>
    </message>
    <message>
        <source>({point}) is {name}, by a tie that goes to the first class. Scores: {scores}</source>
        <translation>({point}) 出现平票，判为靠前的类别“{name}”。得分：{scores}</translation>
    </message>
    <message>
        <source>({point}) is {name}. Scores: {scores}</source>
        <translation>({point}) 判为“{name}”。得分：{scores}</translation>
    </message>
    <message>
        <source>*emphasis*   **bold**   - list   $x^2$</source>
        <translation>*斜体*   **粗体**   - 列表   $x^2$</translation>
    </message>
    <message>
        <source>+ {count:,} leaves</source>
        <translation>+ {count:,} 个叶结点</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>--missing is for a model file, so give one with --model.</source>
        <translation>--missing 用于模型文件，请用 --model 给出一个。</translation>
    </message>
    <message>
        <source>--quantile needs --loss quantile.</source>
        <translation>--quantile 需要与 --loss quantile 一起使用。</translation>
    </message>
    <message>
        <source>1 if they fail on the same points, 0 if independently, −1 if never together.</source>
        <translation>总在相同样本上出错为 1，相互独立为 0，从不同时出错为 −1。</translation>
    </message>
    <message>
        <source>1 if two members are right on the same points, and 0 if they are independent.</source>
        <translation>两个成员分对的样本完全相同时为 1，相互独立时为 0。</translation>
    </message>
    <message>
        <source>1 if two trees push the same points the same way, −1 if oppositely.</source>
        <translation>两棵树把相同的样本推向同一方向时为 1，方向相反时为 −1。</translation>
    </message>
    <message>
        <source>10% lie above</source>
        <translation>10% 的样本在其上方</translation>
    </message>
    <message>
        <source>10% lie below</source>
        <translation>10% 的样本在其下方</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>95% interval: {ends}</source>
        <translation>95% 置信区间：{ends}</translation>
    </message>
    <message>
        <source>95% interval: {interval}. {constant}: {value}</source>
        <translation>95% 置信区间：{interval}。{constant}：{value}</translation>
    </message>
    <message>
        <source>A bootstrap within each class, so that no sample misses a class.</source>
        <translation>在每个类别内部做自助采样，使每个采样集都包含全部类别。</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>A class&apos;s score at the probe</source>
        <translation>探针处某类别的得分</translation>
    </message>
    <message>
        <source>A constant</source>
        <translation>常数预测</translation>
    </message>
    <message>
        <source>A cost must be from 0 to {most:,}.</source>
        <translation>代价必须在 0 到 {most:,} 之间。</translation>
    </message>
    <message>
        <source>A curve needs points of the positive class and of another.</source>
        <translation>绘制曲线需要正类和其他类别的样本。</translation>
    </message>
    <message>
        <source>A cut gains the fall in Gini impurity, times the weight of the points.</source>
        <translation>划分的增益是基尼指数的下降量乘以样本的总权重。</translation>
    </message>
    <message>
        <source>A cut gains the fall in entropy, in bits, times the weight of the points.</source>
        <translation>划分的增益是信息熵的下降量（比特）乘以样本的总权重。</translation>
    </message>
    <message>
        <source>A cut gains the fall in the squared error of what the tree is fitted to.</source>
        <translation>划分的增益是树的拟合目标的平方误差的下降量。</translation>
    </message>
    <message>
        <source>A dash is 0/0: there are no points to take that share of.</source>
        <translation>短横线表示 0/0：没有可用来计算该比例的样本。</translation>
    </message>
    <message>
        <source>A fault in Ensemble GUI stopped this ({cause}). Your data is safe, and Help ▸ Show the log has the details.</source>
        <translation>Ensemble GUI 自身的故障中止了这项工作（{cause}）。数据没有丢失，详情见“帮助 ▸ 显示日志”。</translation>
    </message>
    <message>
        <source>A feature&apos;s importance</source>
        <translation>某特征的重要性</translation>
    </message>
    <message>
        <source>A few numbers can stand for classes, or be amounts that lie on a scale.</source>
        <translation>少数几个数既可以代表类别，也可以是有大小之分的数值。</translation>
    </message>
    <message>
        <source>A figure in the text follows the live model.</source>
        <translation>文字中的数值会随模型实时变化。</translation>
    </message>
    <message>
        <source>A figure is left out, as it would answer a question.</source>
        <translation>此处略去一幅图，以免泄露答案。</translation>
    </message>
    <message>
        <source>A forest&apos;s tree chooses each cut among a few random features.</source>
        <translation>随机森林中的树，每次划分只在随机抽取的几个特征中选择。</translation>
    </message>
    <message>
        <source>A full stop is taken to group thousands, so “{cell}” is read as {number}.</source>
        <translation>句点被视为千位分隔符，因此“{cell}”按 {number} 读入。</translation>
    </message>
    <message>
        <source>A gap takes the branch marked ?.</source>
        <translation>缺失值走标有 ? 的分支。</translation>
    </message>
    <message>
        <source>A hint after a wrong answer</source>
        <translation>答错后的提示</translation>
    </message>
    <message>
        <source>A leaf&apos;s value counts towards “{name}”, before the learning rate.</source>
        <translation>叶结点的值加在“{name}”一方，尚未乘以学习率。</translation>
    </message>
    <message>
        <source>A leaf&apos;s value is added to the predicted {name}.</source>
        <translation>叶值会加到 {name} 的预测值上。</translation>
    </message>
    <message>
        <source>A leaf&apos;s value is added towards “{name}”.</source>
        <translation>叶结点的值加在“{name}”一方。</translation>
    </message>
    <message>
        <source>A leaf&apos;s value is its prediction of {name}.</source>
        <translation>叶值就是它对 {name} 的预测。</translation>
    </message>
    <message>
        <source>A leaf&apos;s value, times the learning rate, is added to the predicted {name}.</source>
        <translation>叶值乘以学习率后，加到 {name} 的预测值上。</translation>
    </message>
    <message>
        <source>A lesson may have {keys:,} keys, each of at most {parts} dotted parts.</source>
        <translation>课程文件最多可有 {keys:,} 个键，每个键最多由 {parts} 个以点分隔的部分组成。</translation>
    </message>
    <message>
        <source>A majority beats one voter only if each is right over half the time.</source>
        <translation>只有每个投票者的准确率都超过一半，多数投票才优于单个投票者。</translation>
    </message>
    <message>
        <source>A majority of independent voters</source>
        <translation>独立投票者的多数票</translation>
    </message>
    <message>
        <source>A margin is the log odds of p, the probability given to the true class.</source>
        <translation>间隔是 p 的对数几率，p 是真实类别得到的概率。</translation>
    </message>
    <message>
        <source>A margin is the raw score F times y, which is +1 or −1 by the point&apos;s class.</source>
        <translation>间隔是原始得分 F 乘以 y，y 按样本的类别取 +1 或 −1。</translation>
    </message>
    <message>
        <source>A margin is the α of the members that are right, less the α of those that are wrong. It is not divided by Σ α.</source>
        <translation>间隔是分对的成员的 α 之和减去分错的成员的 α 之和，没有除以 Σ α。</translation>
    </message>
    <message>
        <source>A member makes no mistake, so its α is infinite and so is every margin. Go back a round, or choose a weaker learner.</source>
        <translation>有一个成员没有犯错，它的 α 为无穷大，所有间隔也是。请退回一轮，或选择更弱的学习器。</translation>
    </message>
    <message>
        <source>A member&apos;s RMSE</source>
        <translation>单个成员的 RMSE</translation>
    </message>
    <message>
        <source>A member&apos;s error</source>
        <translation>单个成员的错误率</translation>
    </message>
    <message>
        <source>A model needs a table: give the table, and the model with --model.</source>
        <translation>模型需要一张表：请给出表格，并用 --model 给出模型。</translation>
    </message>
    <message>
        <source>A multilayer perceptron with one hidden layer.</source>
        <translation>含一个隐层的多层感知机。</translation>
    </message>
    <message>
        <source>A neural network&apos;s fit turns on its random start and on rounding.</source>
        <translation>神经网络的拟合结果取决于随机初值和舍入误差。</translation>
    </message>
    <message>
        <source>A node counts the points of the tree&apos;s own sample.</source>
        <translation>结点的计数来自这棵树自己的采样。</translation>
    </message>
    <message>
        <source>A number (regression)</source>
        <translation>数值（回归）</translation>
    </message>
    <message>
        <source>A number or points from the model</source>
        <translation>来自模型的数值或样本</translation>
    </message>
    <message>
        <source>A number that I type</source>
        <translation>我输入的数</translation>
    </message>
    <message>
        <source>A number, such as 0.25 or 1/4</source>
        <translation>一个数，如 0.25 或 1/4</translation>
    </message>
    <message>
        <source>A perfect prediction lies on the dashed line. Click a point to select it.</source>
        <translation>完全正确的预测落在虚线上。单击样本可选中它。</translation>
    </message>
    <message>
        <source>A pickle or joblib file can run code, so it is not opened. If you trust it, use Python: ensemble_gui.show(joblib.load({name}), X, y).</source>
        <translation>pickle 或 joblib 文件可能运行代码，因此不予打开。如果你信任它，请在 Python 中运行：ensemble_gui.show(joblib.load({name}), X, y)。</translation>
    </message>
    <message>
        <source>A point is missing. Try again.</source>
        <translation>还少一个样本。再试一次。</translation>
    </message>
    <message>
        <source>A point needs one value for each of: {features}.</source>
        <translation>样本需要为以下每一项各给一个值：{features}。</translation>
    </message>
    <message>
        <source>A point&apos;s margin</source>
        <translation>某样本的间隔</translation>
    </message>
    <message>
        <source>A point&apos;s margin is its true class&apos;s score, less the best other&apos;s. Each curve gives the share of training points with at most that margin, so further right is surer.</source>
        <translation>样本的间隔是其真实类别的得分减去其他类别的最高得分。每条曲线给出间隔不超过该值的训练样本占比，因此越靠右越有把握。</translation>
    </message>
    <message>
        <source>A point&apos;s prediction</source>
        <translation>某样本的预测值</translation>
    </message>
    <message>
        <source>A point&apos;s probability after the round</source>
        <translation>某样本本轮之后的概率</translation>
    </message>
    <message>
        <source>A point&apos;s probability before the round</source>
        <translation>某样本本轮之前的概率</translation>
    </message>
    <message>
        <source>A point&apos;s raw score F after the round</source>
        <translation>某样本本轮之后的原始得分 F</translation>
    </message>
    <message>
        <source>A point&apos;s raw score F before the round</source>
        <translation>某样本本轮之前的原始得分 F</translation>
    </message>
    <message>
        <source>A point&apos;s residual after the round</source>
        <translation>某样本本轮之后的残差</translation>
    </message>
    <message>
        <source>A point&apos;s residual before the round</source>
        <translation>某样本本轮之前的残差</translation>
    </message>
    <message>
        <source>A point&apos;s weight after the round</source>
        <translation>某样本本轮之后的权重</translation>
    </message>
    <message>
        <source>A point&apos;s weight before the round</source>
        <translation>某样本本轮之前的权重</translation>
    </message>
    <message>
        <source>A question has either “choices” or an “answer”.</source>
        <translation>一个问题只能有“choices”和“answer”之一。</translation>
    </message>
    <message>
        <source>A question needs an “answer”, or two to four “choices” and “right”.</source>
        <translation>问题需要“answer”，或者二至四个“choices”和“right”。</translation>
    </message>
    <message>
        <source>A random forest: bagged trees whose splits each see only some of the features.</source>
        <translation>随机森林：对决策树做 Bagging，且每次划分只考虑部分特征。</translation>
    </message>
    <message>
        <source>A range is the 95% interval of the score on held-out points. An entry wins the points on which it does better than the leader, and loses the reverse. ρ is the members&apos; correlation. Click a heading to sort.</source>
        <translation>范围是留出样本上成绩的 95% 置信区间。某一项在一个样本上比领先者做得好记为胜，反之记为负。ρ 是成员之间的相关系数。单击表头可排序。</translation>
    </message>
    <message>
        <source>A regression tree is fitted to q where r ≥ 0, or else to q − 1.</source>
        <translation>用一棵回归树拟合：r ≥ 0 处取 q，其余取 q − 1。</translation>
    </message>
    <message>
        <source>A regression tree is fitted to r / p(1 − p), with the weights p(1 − p).</source>
        <translation>以 p(1 − p) 为权重，用一棵回归树拟合 r / p(1 − p)。</translation>
    </message>
    <message>
        <source>A regression tree is fitted to the residuals&apos; signs.</source>
        <translation>用一棵回归树拟合残差的符号。</translation>
    </message>
    <message>
        <source>A regression tree is fitted to the residuals, clipped at δ, the 0.9 quantile of |r|.</source>
        <translation>用一棵回归树拟合在 δ 处截断的残差，δ 是残差绝对值的 0.9 分位数。</translation>
    </message>
    <message>
        <source>A regression tree is fitted to the residuals.</source>
        <translation>用一棵回归树拟合残差。</translation>
    </message>
    <message>
        <source>A regression tree is fitted to y, with the weights w.</source>
        <translation>以 w 为权重，用一棵回归树拟合 y。</translation>
    </message>
    <message>
        <source>A residual is a point&apos;s weight w, signed by y: +1 for “{name}”, or else −1.</source>
        <translation>残差是样本的权重 w 带上 y 的符号：“{name}”为 +1，其余为 −1。</translation>
    </message>
    <message>
        <source>A residual is the true value less the predicted one.</source>
        <translation>残差是真实值减去预测值。</translation>
    </message>
    <message>
        <source>A residual is the true value less the predicted, and the loss is its square.</source>
        <translation>残差是真实值减去预测值，损失是残差的平方。</translation>
    </message>
    <message>
        <source>A residual is the true value minus the prediction.</source>
        <translation>残差是真实值减去预测值。</translation>
    </message>
    <message>
        <source>A residual is what p still lacks: y is 1 for “{name}”, or else 0.</source>
        <translation>残差是 p 还差多少：“{name}”的 y 为 1，其余为 0。</translation>
    </message>
    <message>
        <source>A residual is what the prediction still lacks.</source>
        <translation>残差是预测值还差的部分。</translation>
    </message>
    <message>
        <source>A round lowers that loss by adding its member with the weight α. At ε = {chance}, the member is only guessing and gets none.</source>
        <translation>每一轮以系数 α 加入一个成员来降低该损失。ε = {chance} 时成员只是在随机猜测，系数为 0。</translation>
    </message>
    <message>
        <source>A round without a mistake decides alone in the window, and gets weight 1 in the library.</source>
        <translation>没有错误的一轮在窗口中独自判决，在该库中则权重为 1。</translation>
    </message>
    <message>
        <source>A script that fits that library&apos;s nearest estimator.</source>
        <translation>一段脚本，用该库中最接近的估计器来拟合。</translation>
    </message>
    <message>
        <source>A script that prints the scores on screen.</source>
        <translation>一段可输出屏幕上各项指标的脚本。</translation>
    </message>
    <message>
        <source>A series of cuts along the axes (CART), so its regions are rectangles.</source>
        <translation>沿坐标轴逐次划分（CART），因此决策区域由矩形组成。</translation>
    </message>
    <message>
        <source>A split that gains less than this is not made.</source>
        <translation>增益小于此值的划分不会进行。</translation>
    </message>
    <message>
        <source>A stump can name only two of the {classes} classes, and training error is still {error}.</source>
        <translation>决策树桩只能给出 {classes} 个类别中的两个，训练错误率仍有 {error}。</translation>
    </message>
    <message>
        <source>A support vector machine: the border with the widest gap between the classes.</source>
        <translation>支持向量机：寻找使类别之间间隔最大的边界。</translation>
    </message>
    <message>
        <source>A support vector machine: the flattest curve that stays near the points.</source>
        <translation>支持向量机：贴近样本的最平缓的曲线。</translation>
    </message>
    <message>
        <source>A sweep takes from 1 to {seeds} seeds, and from 1 to {values} values.</source>
        <translation>一次扫描可用 1 到 {seeds} 个随机种子、1 到 {values} 个取值。</translation>
    </message>
    <message>
        <source>A table must be in the lesson&apos;s folder.</source>
        <translation>数据表必须位于课程所在的文件夹中。</translation>
    </message>
    <message>
        <source>A tolerance is a finite number, 0 or more.</source>
        <translation>容差必须是不小于 0 的有限数。</translation>
    </message>
    <message>
        <source>A trace, an experiment or a data set has its points: give it alone.</source>
        <translation>训练记录、实验或数据集已自带样本：请单独传入。</translation>
    </message>
    <message>
        <source>A tree is grown on the gradients −r and their hessians.</source>
        <translation>根据梯度 −r 及其二阶导数生长一棵树。</translation>
    </message>
    <message>
        <source>A vote h is +1 for “{name}”, or else −1.</source>
        <translation>判为“{name}”时 h 取 +1，否则取 −1。</translation>
    </message>
    <message>
        <source>A vote needs at least one member.</source>
        <translation>投票至少需要一个成员。</translation>
    </message>
    <message>
        <source>A weight must be from 0 to {most:,}.</source>
        <translation>权重必须在 0 到 {most:,} 之间。</translation>
    </message>
    <message>
        <source>A window closed at {time} without saving “{title}”.</source>
        <translation>有一个窗口在 {time} 关闭时未保存“{title}”。</translation>
    </message>
    <message>
        <source>A {name} cannot predict. Give a fitted model that has predict.</source>
        <translation>{name} 无法预测。请传入已训练且带有 predict 方法的模型。</translation>
    </message>
    <message>
        <source>A {name} holds a model for each fold. Give one of its boosters.</source>
        <translation>{name} 为每一折各保存一个模型。请给出其中一个 booster。</translation>
    </message>
    <message>
        <source>A {name} is a Python object, which no file can hold without running code when it opens.</source>
        <translation>{name} 是 Python 对象，任何文件都无法在打开时不运行代码而保存它。</translation>
    </message>
    <message>
        <source>A {name} takes no offset. Only boosting by XGBoost or LightGBM does.</source>
        <translation>{name} 不接受偏移量。只有 XGBoost 或 LightGBM 的提升模型接受。</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>AP, the average precision, is the area beneath. Guessing gives the dotted line.</source>
        <translation>AP（平均查准率）是曲线下的面积。虚线对应随机猜测。</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>AUC, the area beneath, is the chance that a positive point outscores a negative one. Guessing gives the dotted line, and the green one joins points of equal cost.</source>
        <translation>AUC 是曲线下的面积，即正例得分高于反例的概率。虚线对应随机猜测，绿线是等代价线。</translation>
    </message>
    <message>
        <source>About Ensemble GUI</source>
        <translation>关于 Ensemble GUI</translation>
    </message>
    <message>
        <source>Above the figure. Clear it to have none.</source>
        <translation>显示在图的上方。清空则不加标题。</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>绝对</translation>
    </message>
    <message>
        <source>Absolute majority</source>
        <translation>绝对多数投票</translation>
    </message>
    <message>
        <source>Absolute majority: a point is rejected unless one class has over half the vote.</source>
        <translation>绝对多数投票：某类得票过半才判为该类，否则拒绝预测。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy of as many independent voters</source>
        <translation>同样多的独立投票者的准确率</translation>
    </message>
    <message>
        <source>Across: {across}. Up: {up}.</source>
        <translation>横轴：{across}。纵轴：{up}。</translation>
    </message>
    <message>
        <source>Across: {across}. Up: {up}. Hollow points are held out.</source>
        <translation>横轴：{across}。纵轴：{up}。空心的是留出样本。</translation>
    </message>
    <message>
        <source>AdaBoost</source>
        <translation>AdaBoost</translation>
    </message>
    <message>
        <source>AdaBoost, {n:,} round of {learner}|AdaBoost, {n:,} rounds of {learner}</source>
        <translation>AdaBoost，{n:,} 轮，基学习器：{learner}</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加一个样本</translation>
    </message>
    <message>
        <source>Add a point, then type its values.</source>
        <translation>添加一个样本，然后输入它的值。</translation>
    </message>
    <message>
        <source>Add a test file…</source>
        <translation>添加测试文件…</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Add current</source>
        <translation>加入当前轮</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加样本</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Add this screen as a step</source>
        <translation>把当前画面添加为一步</translation>
    </message>
    <message>
        <source>Added to H in each leaf&apos;s −G / (H + λ), which shrinks small leaves.</source>
        <translation>在每个叶结点的 −G / (H + λ) 中加到 H 上，使小的叶结点收缩。</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>After</source>
        <translation>本轮后</translation>
    </message>
    <message>
        <source>After so many members the points are dealt again.</source>
        <translation>每训练这么多个成员，就重新划分一次样本。</translation>
    </message>
    <message>
        <source>After the answer</source>
        <translation>作答之后</translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation>酒精度</translation>
    </message>
    <message>
        <source>Alkalinity of ash</source>
        <translation>灰分碱度</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>全部控件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>All marks</source>
        <translation>全部标记</translation>
    </message>
    <message>
        <source>All members</source>
        <translation>全部成员</translation>
    </message>
    <message>
        <source>All notes…</source>
        <translation>全部说明…</translation>
    </message>
    <message>
        <source>All points</source>
        <translation>全部样本</translation>
    </message>
    <message>
        <source>All points get noise, as a share of a feature&apos;s standard deviation.</source>
        <translation>所有样本都加入噪声，其大小以特征标准差的比例计。</translation>
    </message>
    <message>
        <source>All points lose values.</source>
        <translation>所有样本都会丢失取值。</translation>
    </message>
    <message>
        <source>All points, worst first</source>
        <translation>所有样本，误差大的在前</translation>
    </message>
    <message>
        <source>All points, wrong first</source>
        <translation>全部样本，分错的在前</translation>
    </message>
    <message>
        <source>All the features are projected onto two components.</source>
        <translation>全部特征被投影到两个成分上。</translation>
    </message>
    <message>
        <source>All the members</source>
        <translation>全部成员</translation>
    </message>
    <message>
        <source>Always the commonest class</source>
        <translation>总是预测最常见的类别</translation>
    </message>
    <message>
        <source>Always the mean</source>
        <translation>总是预测均值</translation>
    </message>
    <message>
        <source>An SVM&apos;s time grows with the square of the points, so this may take {n:,} minute.|An SVM&apos;s time grows with the square of the points, so this may take {n:,} minutes.</source>
        <translation>支持向量机的训练时间随样本数的平方增长，这次可能需要 {n:,} 分钟。</translation>
    </message>
    <message>
        <source>An exercise has at most {most} steps.</source>
        <translation>一份练习最多有 {most} 步。</translation>
    </message>
    <message>
        <source>An explanation. Without one, the question stays.</source>
        <translation>讲解。若留空，则继续显示题目。</translation>
    </message>
    <message>
        <source>An extra tree tries one random cut on each of a few random features.</source>
        <translation>极端随机树在随机抽取的几个特征上各试一个随机划分。</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Another axis is already called “{name}”.</source>
        <translation>已有名为“{name}”的坐标轴。</translation>
    </message>
    <message>
        <source>Another class is already called “{name}”.</source>
        <translation>已有名为“{name}”的类别。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer on the question&apos;s screen</source>
        <translation>在题目的画面上显示答案</translation>
    </message>
    <message>
        <source>Answer: {blank}</source>
        <translation>答：{blank}</translation>
    </message>
    <message>
        <source>Any of these may be the most accurate: {names}.</source>
        <translation>以下各项都可能是最准确的：{names}。</translation>
    </message>
    <message>
        <source>Any score in bold may be the best.</source>
        <translation>加粗的得分都可能是最好的。</translation>
    </message>
    <message>
        <source>Area under the ROC curve</source>
        <translation>ROC 曲线下面积</translation>
    </message>
    <message>
        <source>As LaTeX</source>
        <translation>LaTeX 格式</translation>
    </message>
    <message>
        <source>As Markdown</source>
        <translation>Markdown 格式</translation>
    </message>
    <message>
        <source>As a picture, to paste elsewhere.</source>
        <translation>复制为图片，以便粘贴到别处。</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>按原样</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>As the ensemble grows</source>
        <translation>随集成规模的变化</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>灰分</translation>
    </message>
    <message>
        <source>Ask why</source>
        <translation>查看判定原因</translation>
    </message>
    <message>
        <source>At ({point}), {name} is predicted to be {value}.</source>
        <translation>在 ({point}) 处，{name} 的预测值为 {value}。</translation>
    </message>
    <message>
        <source>At depth {depth}</source>
        <translation>深度为 {depth} 时</translation>
    </message>
    <message>
        <source>At most {most} settings can be pinned: unpin one.</source>
        <translation>最多只能固定 {most} 组设置，请先取消一组。</translation>
    </message>
    <message>
        <source>At round {round:,}</source>
        <translation>第 {round:,} 轮</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>简单平均</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均查准率</translation>
    </message>
    <message>
        <source>Average: the plain mean of the probabilities.</source>
        <translation>简单平均：取各成员概率的算术平均。</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>平均法</translation>
    </message>
    <message>
        <source>Averaging of {learners}</source>
        <translation>{learners}的平均</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Back to the whole view</source>
        <translation>返回完整视图</translation>
    </message>
    <message>
        <source>Bagging</source>
        <translation>Bagging</translation>
    </message>
    <message>
        <source>Bagging, {n:,} member of {learners}|Bagging, {n:,} members of {learners}</source>
        <translation>Bagging，{n:,} 个成员，基学习器：{learners}</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>类别平衡</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>平衡各类别</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Balanced makes every class count as much in training, however few its points. A rare class is then found more often, at the price of false alarms.</source>
        <translation>“平衡”让每个类别在训练中同样重要，无论它的样本多么少。这样稀有类别更容易被找出，代价是误报增多。</translation>
    </message>
    <message>
        <source>Bayes max</source>
        <translation>贝叶斯最大规则</translation>
    </message>
    <message>
        <source>Bayes max: each class is scored by the member that believes in it most.</source>
        <translation>贝叶斯最大规则：每个类别取各成员给出的最大概率。</translation>
    </message>
    <message>
        <source>Bayes min</source>
        <translation>贝叶斯最小规则</translation>
    </message>
    <message>
        <source>Bayes min: each class is scored by the member that believes in it least.</source>
        <translation>贝叶斯最小规则：每个类别取各成员给出的最小概率。</translation>
    </message>
    <message>
        <source>Bayes product</source>
        <translation>贝叶斯乘积规则</translation>
    </message>
    <message>
        <source>Bayes product: multiplies the probabilities, so one member&apos;s 0 rules a class out.</source>
        <translation>贝叶斯乘积规则：将概率相乘，只要有一个成员给出 0，该类就被排除。</translation>
    </message>
    <message>
        <source>Bayes sum</source>
        <translation>贝叶斯求和规则</translation>
    </message>
    <message>
        <source>Bayes sum: adds up how far each member&apos;s probability is from the prior.</source>
        <translation>贝叶斯求和规则：累加各成员的概率与先验概率之差。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>本轮前</translation>
    </message>
    <message>
        <source>Before version 1.8, scikit-learn&apos;s QDA divides its covariances by n − 1.</source>
        <translation>在 1.8 版之前，scikit-learn 的 QDA 计算协方差时除以 n − 1。</translation>
    </message>
    <message>
        <source>Below, c is r clipped at ±δ.</source>
        <translation>下式中，c 是截断到 ±δ 的 r。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Between two residuals, the lower is taken.</source>
        <translation>落在两个残差之间时，取较小的一个。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>偏差与方差</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>自行车</translation>
    </message>
    <message>
        <source>Blank canvas</source>
        <translation>空白画布</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>高斯团簇</translation>
    </message>
    <message>
        <source>Blood pressure, bagged</source>
        <translation>血压：Bagging</translation>
    </message>
    <message>
        <source>Blood pressure, boosted</source>
        <translation>血压：AdaBoost</translation>
    </message>
    <message>
        <source>Boosting needs training points of two classes.</source>
        <translation>提升方法需要两个类别的训练样本。</translation>
    </message>
    <message>
        <source>Boosting stops.</source>
        <translation>提升到此停止。</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>自助采样</translation>
    </message>
    <message>
        <source>Bring back the work of a window that crashed.</source>
        <translation>找回窗口崩溃前的工作。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>喷笔</translation>
    </message>
    <message>
        <source>Built on {libraries}.</source>
        <translation>基于 {libraries} 构建。</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>公交车</translation>
    </message>
    <message>
        <source>But the true class is “{name}”.</source>
        <translation>但真实类别是“{name}”。</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By feature</source>
        <translation>按特征</translation>
    </message>
    <message>
        <source>By member</source>
        <translation>按成员</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>按编号</translation>
    </message>
    <message>
        <source>By round {number:,}, boosting has learnt most such labels.</source>
        <translation>到第 {number:,} 轮，Boosting 已学进了大多数这样的标记。</translation>
    </message>
    <message>
        <source>By round {number} the weights are so uneven that its mistakes weigh less than {least:g}, so it is left out and boosting stops. A lower learning rate keeps them in range.</source>
        <translation>到第 {number} 轮时权重已极不均匀，错分样本的权重之和小于 {least:g}，因此该轮被舍弃，提升到此结束。降低学习率可避免这种情况。</translation>
    </message>
    <message>
        <source>By {name}</source>
        <translation>按 {name}</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>C from</source>
        <translation>C 下限</translation>
    </message>
    <message>
        <source>C to</source>
        <translation>C 上限</translation>
    </message>
    <message>
        <source>CPU ms</source>
        <translation>CPU ms</translation>
    </message>
    <message>
        <source>CPU time: {fit} ms to fit, {predict} ms to classify {n:,} point|CPU time: {fit} ms to fit, {predict} ms to classify {n:,} points</source>
        <translation>CPU 时间：训练 {fit} 毫秒，对 {n:,} 个样本分类 {predict} 毫秒</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>概率校准</translation>
    </message>
    <message>
        <source>Calibrate them before you read them as chances. Class weights, resampling, and too few or too many rounds all bend them.</source>
        <translation>先校准，再把它们当作概率来读。类别权重、重采样以及轮数过少或过多，都会使它们失真。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Came true</source>
        <translation>实际发生的比例</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cannot keep unsaved work in {path}.</source>
        <translation>无法在 {path} 中暂存未保存的工作。</translation>
    </message>
    <message>
        <source>Cannot read {path}: {reason}.</source>
        <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot write {path}: it is probably open in another program, such as Excel. Close it there and try again, or choose another name.</source>
        <translation>无法写入 {path}：它可能正在 Excel 等其他程序中打开。请先在那里关闭它再重试，或换一个文件名。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别型</translation>
    </message>
    <message>
        <source>Central European (1250)</source>
        <translation>中欧（1250）</translation>
    </message>
    <message>
        <source>Chance alone could give these differences.</source>
        <translation>这些差异可能只是偶然。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>更改代价</translation>
    </message>
    <message>
        <source>Change positive class</source>
        <translation>更改正类</translation>
    </message>
    <message>
        <source>Change scored points</source>
        <translation>更改评估对象</translation>
    </message>
    <message>
        <source>Change weight</source>
        <translation>更改权重</translation>
    </message>
    <message>
        <source>Change {setting}</source>
        <translation>更改{setting}</translation>
    </message>
    <message>
        <source>Changed points</source>
        <translation>有变化的样本</translation>
    </message>
    <message>
        <source>Changed since round</source>
        <translation>有变化的样本，起始轮次</translation>
    </message>
    <message>
        <source>Cheapest threshold</source>
        <translation>代价最小的阈值</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Check each against its source, and relabel or delete those that are wrong.</source>
        <translation>逐个对照数据来源核查，把有误的改标记或删除。</translation>
    </message>
    <message>
        <source>Check that both sets record it in the same way. If they do, train on points like the held-out ones, or without it.</source>
        <translation>请检查两个集合记录它的方式是否相同。若相同，请改用与留出样本相似的样本训练，或去掉这个特征。</translation>
    </message>
    <message>
        <source>Check that the labels are coded as they were in training.</source>
        <translation>请检查标记的编码是否与训练时一致。</translation>
    </message>
    <message>
        <source>Check that the target lines up with its rows. If it does, try other features, or members that can follow another shape.</source>
        <translation>请检查目标值是否与各行对应。若对应无误，请换用其他特征，或能拟合其他形状的成员。</translation>
    </message>
    <message>
        <source>Check the sign, and try again.</source>
        <translation>检查一下正负号，再试一次。</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>正在核查标记</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>正在核查标记…</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>选项 {number}</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>请选择一列</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>选择课程</translation>
    </message>
    <message>
        <source>Choose a live figure</source>
        <translation>选择实时数值</translation>
    </message>
    <message>
        <source>Choose a table, which need have no label, and save it with the predictions as CSV.</source>
        <translation>选择一个表格（可以没有标记），连同预测结果保存为 CSV。</translation>
    </message>
    <message>
        <source>Choose an example, or make new data.</source>
        <translation>选择示例，或生成新数据。</translation>
    </message>
    <message>
        <source>Choose at least one of the data&apos;s features to train on.</source>
        <translation>请至少选择一个特征用于训练。</translation>
    </message>
    <message>
        <source>Choose at most {most} rounds.</source>
        <translation>最多可选 {most} 个轮次。</translation>
    </message>
    <message>
        <source>Choose columns again…</source>
        <translation>重新选择列…</translation>
    </message>
    <message>
        <source>Choose features</source>
        <translation>选择特征</translation>
    </message>
    <message>
        <source>Choose some under Methods.</source>
        <translation>请在“方法”中选择。</translation>
    </message>
    <message>
        <source>Choose the figure that is the answer.</source>
        <translation>请选择作为答案的数值。</translation>
    </message>
    <message>
        <source>Choose the methods and pinned settings to draw.</source>
        <translation>选择要绘制的方法和已固定的设置。</translation>
    </message>
    <message>
        <source>Choose the next class</source>
        <translation>切换到下一个类别</translation>
    </message>
    <message>
        <source>Choose where to save it.</source>
        <translation>选择保存位置。</translation>
    </message>
    <message>
        <source>Choosing this way gives {value} on {folds} folds of the training points.</source>
        <translation>这样选择，在训练样本的 {folds} 折上得到{value}。</translation>
    </message>
    <message>
        <source>Circle the points in the figure, or list them:</source>
        <translation>在图中圈出这些样本，或写出编号：</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>类别 {number}</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Classes (classification)</source>
        <translation>类别（分类）</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear all points</source>
        <translation>清除全部样本</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Click a cell or a dot to see that pair alone. It ties where the two differ.</source>
        <translation>单击格子或散点，只看这一对成员。两者意见不一之处即为平票。</translation>
    </message>
    <message>
        <source>Click a cell to see that pair alone.</source>
        <translation>点击一格，单独查看这一对成员。</translation>
    </message>
    <message>
        <source>Click a feature to see what it does.</source>
        <translation>点击一个特征，查看它的作用。</translation>
    </message>
    <message>
        <source>Click a member to make it current.</source>
        <translation>单击一个成员，使它成为当前成员。</translation>
    </message>
    <message>
        <source>Click a node to unfold it. Left, Right and Up walk through the tree.</source>
        <translation>单击结点可将其展开。用左、右、上方向键在树中移动。</translation>
    </message>
    <message>
        <source>Click a point to use its settings.</source>
        <translation>单击一个点即可采用它的设置。</translation>
    </message>
    <message>
        <source>Click a row to follow its point through the rounds.</source>
        <translation>单击一行，可逐轮跟踪该样本。</translation>
    </message>
    <message>
        <source>Click anywhere to see how each member votes there.</source>
        <translation>单击任意位置，查看各成员在该处如何投票。</translation>
    </message>
    <message>
        <source>Click or drag over points to give them the chosen class or value.</source>
        <translation>单击或划过样本，把它们改为当前类别或数值。</translation>
    </message>
    <message>
        <source>Click or drag over points to remove them.</source>
        <translation>单击或划过样本即可删除。</translation>
    </message>
    <message>
        <source>Click the points on the canvas</source>
        <translation>在画布上点击样本</translation>
    </message>
    <message>
        <source>Click the points, or type their numbers. Leave it empty for none.</source>
        <translation>点击样本，或输入其编号。若一个也没有，请留空。</translation>
    </message>
    <message>
        <source>Click to add a training point of the chosen class or value.</source>
        <translation>单击可添加一个当前类别或数值的训练样本。</translation>
    </message>
    <message>
        <source>Click to go to a round.</source>
        <translation>单击可跳到某一轮。</translation>
    </message>
    <message>
        <source>Click to go to its points, feature or round.</source>
        <translation>单击可转到相关的样本、特征或轮次。</translation>
    </message>
    <message>
        <source>Click to select a point and go to a round.</source>
        <translation>点击可选中样本并跳到某一轮。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>κ 统计量</translation>
    </message>
    <message>
        <source>Colour intensity</source>
        <translation>色度</translation>
    </message>
    <message>
        <source>Coloured where the member is wrong.</source>
        <translation>着色处表示该成员分错。</translation>
    </message>
    <message>
        <source>Column {names} alone decides the label. Leave it out if it is known only afterwards.|Columns {names} each decide the label alone. Leave out any known only afterwards.</source>
        <translation>{names}列单独就能决定标记。如果它要到事后才能得知，请不要用作特征。</translation>
    </message>
    <message>
        <source>Column {names} is left out: it holds neither numbers nor words.|Columns {names} are left out: they hold neither numbers nor words.</source>
        <translation>已略去 {names} 列：既不是数值，也不是文字。</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>Column “{name}” has an infinite label.</source>
        <translation>“{name}”列含有无穷大的标记。</translation>
    </message>
    <message>
        <source>Column “{name}” has other categories in the held-out rows, and this XGBoost misreads them. Give it the training column&apos;s dtype.</source>
        <translation>列“{name}”在留出行中的类别不同，此版本的 XGBoost 会读错它们。请让它使用训练列的 dtype。</translation>
    </message>
    <message>
        <source>Column “{name}” has {count:,} different numbers, and the limit is {limit} classes. To predict it as a number, choose regression.</source>
        <translation>“{name}”列有 {count:,} 个不同的数，而类别上限是 {limit} 个。要把它作为数值来预测，请选择回归。</translation>
    </message>
    <message>
        <source>Column “{name}” has {count:,} different values, and the limit is {limit} classes: choose another label column.</source>
        <translation>“{name}”列有 {count:,} 种不同的取值，而类别数上限为 {limit}，请另选标记列。</translation>
    </message>
    <message>
        <source>Column “{name}” has {distinct:,} different values in {cells:,} cells, so it is not a feature.</source>
        <translation>“{name}”列的 {cells:,} 个单元格中有 {distinct:,} 种不同的取值，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds continuous values and not classes: predict it as a number, or choose another label column.</source>
        <translation>“{name}”列是连续值而不是类别：请把它作为数值来预测，或另选标记列。</translation>
    </message>
    <message>
        <source>Column “{name}” holds dates or times, so it is not a feature.</source>
        <translation>“{name}”列是日期或时间，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds earlier results, so it is not a feature.</source>
        <translation>“{name}”列是先前的结果，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds free text, so it is not a feature.</source>
        <translation>“{name}”列是自由文本，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds text, such as “{word}”, where numbers are needed.</source>
        <translation>“{name}”列应为数值，却含有文本（如“{word}”）。</translation>
    </message>
    <message>
        <source>Column “{name}” holds words such as “{word}”, but the model only knows numbers there.</source>
        <translation>“{name}”列含有“{word}”等文字，但模型在此只认数字。</translation>
    </message>
    <message>
        <source>Column “{name}” holds words, but the model takes numbers there.</source>
        <translation>“{name}”列是文字，但模型在此需要数字。</translation>
    </message>
    <message>
        <source>Column “{name}” holds “{ours}”, but the model knows only categories such as “{word}”.</source>
        <translation>“{name}”列含有“{ours}”，但模型只认识“{word}”等取值。</translation>
    </message>
    <message>
        <source>Column “{name}” is chosen twice.</source>
        <translation>“{name}”列被选了两次。</translation>
    </message>
    <message>
        <source>Column “{name}” is empty, so it is not a feature.</source>
        <translation>“{name}”列是空的，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” is missing.</source>
        <translation>缺少“{name}”列。</translation>
    </message>
    <message>
        <source>Column “{name}” is mostly empty, so it is not a feature.</source>
        <translation>“{name}”列大部分为空，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” is not a feature, because the comma in “{value}” may mark decimals or thousands: save the numbers without it.</source>
        <translation>“{name}”列不作为特征，因为“{value}”中的逗号既可能是小数点，也可能是千位分隔符；请去掉逗号后重新保存。</translation>
    </message>
    <message>
        <source>Column “{name}” is not in the place that it had in training, so the model refuses the rows.</source>
        <translation>列“{name}”不在训练时的位置，因此模型拒绝这些行。</translation>
    </message>
    <message>
        <source>Column “{name}” is not in the place that it had in training. The model goes by place, so it misreads those rows, and the scores show that.</source>
        <translation>列“{name}”不在训练时的位置。模型按位置读取各列，因此会读错这些行，得分也反映了这一点。</translation>
    </message>
    <message>
        <source>Column “{name}” is read as numbers, without “{unit}”.</source>
        <translation>“{name}”列去掉“{unit}”后按数值读入。</translation>
    </message>
    <message>
        <source>Column “{name}” only names the rows, so it is not a feature.</source>
        <translation>“{name}”列只是行的编号或名称，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” repeats the label, so it is not a feature.</source>
        <translation>“{name}”列与标记重复，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” says which points are held out for testing.</source>
        <translation>“{name}”列指明了哪些样本留作测试。</translation>
    </message>
    <message>
        <source>Column “{name}” seems to split the rows, but is not used: to hold rows out, mark them “train” and “test”.</source>
        <translation>“{name}”列似乎用于划分数据，但未被采用：若要留出某些行，请用“train”和“test”标明。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare at</source>
        <translation>比较轮次</translation>
    </message>
    <message>
        <source>Comparing: {name}</source>
        <translation>正在比较：{name}</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copied a script that prints these scores.</source>
        <translation>已复制可输出这些指标的脚本。</translation>
    </message>
    <message>
        <source>Copied a script. If its scores differ from these, its first lines say why.</source>
        <translation>已复制脚本。如果它的指标与此处不同，开头几行会说明原因。</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>重复样本</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <translation>复制为 Python 代码</translation>
    </message>
    <message>
        <source>Copy as Python for {library}</source>
        <translation>复制为 {library} 的 Python 代码</translation>
    </message>
    <message>
        <source>Copy the canvas</source>
        <translation>复制画布</translation>
    </message>
    <message>
        <source>Copy the whole table.</source>
        <translation>复制整个表格。</translation>
    </message>
    <message>
        <source>Copy this chart</source>
        <translation>复制此图表</translation>
    </message>
    <message>
        <source>Copy this view</source>
        <translation>复制此视图</translation>
    </message>
    <message>
        <source>Correlated features</source>
        <translation>相关特征</translation>
    </message>
    <message>
        <source>Correlation of outputs</source>
        <translation>输出的相关系数</translation>
    </message>
    <message>
        <source>Correlation ρ</source>
        <translation>相关系数 ρ</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>全部计入</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>是否计入</translation>
    </message>
    <message>
        <source>Counts are of the training points here.</source>
        <translation>计数来自这里的训练样本。</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>划分准则</translation>
    </message>
    <message>
        <source>Cross-validating: {name}</source>
        <translation>正在交叉验证：{name}</translation>
    </message>
    <message>
        <source>Cross-validation can tell, in about {seconds:,.0f} seconds.</source>
        <translation>交叉验证可以给出答案，约需 {seconds:,.0f} 秒。</translation>
    </message>
    <message>
        <source>Cross-validation picks a threshold of {threshold}, which costs {cost} here.</source>
        <translation>交叉验证选出的阈值为 {threshold}，在这些样本上的代价为 {cost}。</translation>
    </message>
    <message>
        <source>Cross-validation picks a threshold of {threshold}. With each fold at the threshold that the others pick, the cost is {cost}.</source>
        <translation>交叉验证选出的阈值为 {threshold}。每一折都采用其余各折选出的阈值时，代价为 {cost}。</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>三次多项式核</translation>
    </message>
    <message>
        <source>Cultivar 1</source>
        <translation>品种 1</translation>
    </message>
    <message>
        <source>Cultivar 2</source>
        <translation>品种 2</translation>
    </message>
    <message>
        <source>Cultivar 3</source>
        <translation>品种 3</translation>
    </message>
    <message>
        <source>Cumulative distribution of margins</source>
        <translation>间隔的累积分布</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Cyrillic (1251)</source>
        <translation>西里尔文（1251）</translation>
    </message>
    <message>
        <source>DART rescales earlier rounds, so each is shown at its final size.</source>
        <translation>DART 会重新缩放之前的各轮，因此每一轮都按其最终大小显示。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Decision regions</source>
        <translation>决策区域</translation>
    </message>
    <message>
        <source>Decision regions and points</source>
        <translation>决策区域与样本</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判定结果</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>删除样本</translation>
    </message>
    <message>
        <source>Delete selected points</source>
        <translation>删除所选样本</translation>
    </message>
    <message>
        <source>Delete that work for good.</source>
        <translation>永久删除这份工作。</translation>
    </message>
    <message>
        <source>Delete the selected points.</source>
        <translation>删除所选样本。</translation>
    </message>
    <message>
        <source>Delete the step.</source>
        <translation>删除这一步。</translation>
    </message>
    <message>
        <source>Delete the step?</source>
        <translation>删除这一步？</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Depth from</source>
        <translation>深度下限</translation>
    </message>
    <message>
        <source>Depth to</source>
        <translation>深度上限</translation>
    </message>
    <message>
        <source>Depth-{depth} tree</source>
        <translation>深度 {depth} 的树</translation>
    </message>
    <message>
        <source>Diastolic (mmHg)</source>
        <translation>舒张压（mmHg）</translation>
    </message>
    <message>
        <source>Differ most on {n:,} point|Differ most on {n:,} points</source>
        <translation>在 {n:,} 个样本上分歧最大</translation>
    </message>
    <message>
        <source>Differ on {n:,} point|Differ on {n:,} points</source>
        <translation>在 {n:,} 个样本上有分歧</translation>
    </message>
    <message>
        <source>Different kinds of classifier are fitted on the same points, and vote.</source>
        <translation>在同一批样本上训练不同类型的分类器，再由它们投票。</translation>
    </message>
    <message>
        <source>Different kinds of learner are fitted on the same points, and averaged.</source>
        <translation>在同一批样本上训练不同类型的学习器，再取它们的平均。</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>不合度量</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Distance (km)</source>
        <translation>距离（千米）</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>Divider</source>
        <translation>分隔条</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Double fault</source>
        <translation>双次失败度量</translation>
    </message>
    <message>
        <source>Double-click a value to change it. A gap is ?.</source>
        <translation>双击数值即可修改。缺失值写作 ?。</translation>
    </message>
    <message>
        <source>Double-click an axis to rename it.</source>
        <translation>双击坐标轴可重命名。</translation>
    </message>
    <message>
        <source>Double-click to ask why.</source>
        <translation>双击可查看判定原因。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Drag a point</source>
        <translation>拖动样本</translation>
    </message>
    <message>
        <source>Drag a point, and everything follows. Drag on empty space to select several; Shift adds.</source>
        <translation>拖动样本，一切随之更新。在空白处拖动可框选，按住 Shift 可追加。</translation>
    </message>
    <message>
        <source>Drag across a chart.</source>
        <translation>在图上拖动。</translation>
    </message>
    <message>
        <source>Drag across it to move the threshold.</source>
        <translation>在图上拖动可移动阈值。</translation>
    </message>
    <message>
        <source>Drag any point. The ensemble is fitted again as you move it.</source>
        <translation>拖动任意一个样本，集成会随之重新训练。</translation>
    </message>
    <message>
        <source>Drag the view. With any tool, the right button pans and the wheel zooms.</source>
        <translation>拖动视图。使用任何工具时，都可按住右键平移、用滚轮缩放。</translation>
    </message>
    <message>
        <source>Drag to see the ensemble of only the first members.</source>
        <translation>拖动可查看仅由前若干个成员组成的集成。</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys. A double-click restores the usual widths.</source>
        <translation>拖动或使用方向键调整。双击恢复默认宽度。</translation>
    </message>
    <message>
        <source>Draw new random samples, and see how much the result depends on luck.</source>
        <translation>重新随机采样，看看结果在多大程度上取决于运气。</translation>
    </message>
    <message>
        <source>Draw parameters</source>
        <translation>随机参数</translation>
    </message>
    <message>
        <source>Draw with “{name}”. Double-click renames; right-click removes.</source>
        <translation>用“{name}”绘制。双击可重命名，右键可删除。</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>正在绘图</translation>
    </message>
    <message>
        <source>Drawing the members</source>
        <translation>正在绘制各成员</translation>
    </message>
    <message>
        <source>Drawing the regions</source>
        <translation>正在绘制决策区域</translation>
    </message>
    <message>
        <source>Drawing the rounds</source>
        <translation>正在绘制各轮</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>抽中次数</translation>
    </message>
    <message>
        <source>Each category becomes a column of its own here, while the window&apos;s trees group categories and its other learners fill their gaps.</source>
        <translation>这里每个取值各占一列，而窗口中的树会把取值分组，其他学习器则会填补缺失值。</translation>
    </message>
    <message>
        <source>Each cell is a pair. Correlations have the same colours for every method.</source>
        <translation>每个格子是一对成员。各方法的相关系数使用同一套颜色。</translation>
    </message>
    <message>
        <source>Each class</source>
        <translation>各类别</translation>
    </message>
    <message>
        <source>Each class against the rest. A dash is 0/0.</source>
        <translation>每个类别对其余类别。短横线表示 0/0。</translation>
    </message>
    <message>
        <source>Each class has a raw score F against the rest, so a point has a margin for each class: F for its own, and −F for the others.</source>
        <translation>每个类别相对于其余类别各有一个原始得分 F，所以样本对每个类别各有一个间隔：对自己的类别是 F，对其他类别是 −F。</translation>
    </message>
    <message>
        <source>Each class has its own sum; this is for “{name}”.</source>
        <translation>每个类别各有一个和，这里是“{name}”的。</translation>
    </message>
    <message>
        <source>Each class&apos;s figures, the log loss and the CPU time.</source>
        <translation>各类别的指标、对数损失和 CPU 时间。</translation>
    </message>
    <message>
        <source>Each column is what one round adds, in the colour of the side that it favours.</source>
        <translation>每根柱是一轮所加的值，颜色表示它偏向哪一方。</translation>
    </message>
    <message>
        <source>Each dot is a pair. Good ensembles lie low and to the left: accurate, yet unlike.</source>
        <translation>每个点代表一对成员。好的集成位于左下方：好而不同。</translation>
    </message>
    <message>
        <source>Each dot is a training point. Click one to select it.</source>
        <translation>每个点是一个训练样本。单击即可选中。</translation>
    </message>
    <message>
        <source>Each feature needs one name.</source>
        <translation>每个特征都需要一个名称。</translation>
    </message>
    <message>
        <source>Each leaf gets a value γ. Point {point}&apos;s leaf holds {n:,} point.|Each leaf gets a value γ. Point {point}&apos;s leaf holds {n:,} points.</source>
        <translation>每个叶结点得到一个值 γ。样本 {point} 所在的叶结点有 {n:,} 个样本。</translation>
    </message>
    <message>
        <source>Each member</source>
        <translation>各成员</translation>
    </message>
    <message>
        <source>Each member draws its own depth, k or C.</source>
        <translation>每个成员各自随机抽取深度、k 或 C。</translation>
    </message>
    <message>
        <source>Each member on its own</source>
        <translation>各成员单独的表现</translation>
    </message>
    <message>
        <source>Each member sees a fresh random part of the points, none of them twice.</source>
        <translation>每个成员各自随机抽取一部分样本，不放回。</translation>
    </message>
    <message>
        <source>Each member sees only so many features, drawn at random: a random subspace.</source>
        <translation>每个成员只使用随机抽取的这么多个特征，即随机子空间。</translation>
    </message>
    <message>
        <source>Each member&apos;s error and weight, and the ensemble&apos;s error up to it.</source>
        <translation>每个成员的错误率和权重，以及截至该成员的集成错误率。</translation>
    </message>
    <message>
        <source>Each member&apos;s own regions. Click one to select it and see its sample. M mutes it; S solos it. The wheel scrolls.</source>
        <translation>每个成员自己的决策区域。点击可选中它并查看它的采样。M 屏蔽它，S 单独使用它。滚轮可滚动。</translation>
    </message>
    <message>
        <source>Each member&apos;s regions beside the ensemble&apos;s, as one figure.</source>
        <translation>把各成员与集成的决策区域并排放在一张图中。</translation>
    </message>
    <message>
        <source>Each member&apos;s say. Members beyond the list have 1.</source>
        <translation>各成员的投票权重。未列出的成员取 1。</translation>
    </message>
    <message>
        <source>Each point needs {n:,} value.|Each point needs {n:,} values.</source>
        <translation>每个样本需要 {n:,} 个值。</translation>
    </message>
    <message>
        <source>Each point with its class, its set and the ensemble&apos;s decision.</source>
        <translation>每个样本及其类别、所属集合和集成的判定。</translation>
    </message>
    <message>
        <source>Each point&apos;s area is its weight.</source>
        <translation>样本的面积表示其权重。</translation>
    </message>
    <message>
        <source>Each point&apos;s weight, or how often it was drawn.</source>
        <translation>每个样本的权重，或被抽中的次数。</translation>
    </message>
    <message>
        <source>Each round adds one member.</source>
        <translation>每一轮增加一个成员。</translation>
    </message>
    <message>
        <source>Each round adds one tree for each of the model&apos;s outputs.</source>
        <translation>每一轮为模型的每个输出各加入一棵树。</translation>
    </message>
    <message>
        <source>Each round has a tree for every class. Choose whose trees and residuals are shown.</source>
        <translation>每一轮中每个类别都有一棵树。选择显示哪个类别的树和残差。</translation>
    </message>
    <message>
        <source>Each seed draws a new split and new members.</source>
        <translation>每个种子重新划分数据，并重新生成成员。</translation>
    </message>
    <message>
        <source>Each seed draws new points and new members.</source>
        <translation>每个种子重新生成样本和成员。</translation>
    </message>
    <message>
        <source>Each side takes its heaviest class, and ε is the share of the weight that is wrong.</source>
        <translation>每一侧取权重最大的类别，ε 是分错的权重所占的比例。</translation>
    </message>
    <message>
        <source>Each step has its own points. Undo brings back yours.</source>
        <translation>每一步都有自己的样本。撤销可以找回你的样本。</translation>
    </message>
    <message>
        <source>Each training point is scored by an ensemble fitted on the other folds.</source>
        <translation>每个训练样本都由在其余各折上训练的集成来评估。</translation>
    </message>
    <message>
        <source>Each voter&apos;s accuracy</source>
        <translation>单个投票者的准确率</translation>
    </message>
    <message>
        <source>Earlier members</source>
        <translation>上一页成员</translation>
    </message>
    <message>
        <source>Edit a lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Edit a lesson file…</source>
        <translation>编辑课程文件…</translation>
    </message>
    <message>
        <source>Edit point {number}</source>
        <translation>编辑样本 {number}</translation>
    </message>
    <message>
        <source>Edit points and watch ensembles predict.
For figures without a window, see: ensemble-gui report --help
To print a lesson, see: ensemble-gui worksheet --help
To mark a class&apos;s answers, see: ensemble-gui mark --help</source>
        <translation>编辑样本，观察集成如何预测。
不打开窗口而输出结果，请参阅：ensemble-gui report --help
打印课程，请参阅：ensemble-gui worksheet --help
批改全班的答案，请参阅：ensemble-gui mark --help</translation>
    </message>
    <message>
        <source>Edit points and watch ensembles predict. It uses no network.</source>
        <translation>编辑样本，观察集成如何预测。本程序不联网。</translation>
    </message>
    <message>
        <source>Edit the exercise</source>
        <translation>编辑练习</translation>
    </message>
    <message>
        <source>Either fill in gaps or leave their rows out, not both.</source>
        <translation>填补缺失值和略去含缺失值的行只能指定其一。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>End the lesson, and bring back your own work.</source>
        <translation>结束课程，回到你自己的实验。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Enlarge each chart in turn</source>
        <translation>依次放大各图</translation>
    </message>
    <message>
        <source>Enlarge this chart</source>
        <translation>放大此图</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>集成</translation>
    </message>
    <message>
        <source>Ensemble of {n:,}</source>
        <translation>{n:,} 个成员的集成</translation>
    </message>
    <message>
        <source>Ensemble size</source>
        <translation>集成规模</translation>
    </message>
    <message>
        <source>Ensemble test RMSE</source>
        <translation>集成的测试 RMSE</translation>
    </message>
    <message>
        <source>Ensemble test error</source>
        <translation>集成的测试错误率</translation>
    </message>
    <message>
        <source>Ensemble training RMSE</source>
        <translation>集成的训练 RMSE</translation>
    </message>
    <message>
        <source>Ensemble training error</source>
        <translation>集成的训练错误率</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>信息熵</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>比较项</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>Equal scales</source>
        <translation>两轴等比例</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Error {error}</source>
        <translation>错误率 {error}</translation>
    </message>
    <message>
        <source>Error ε</source>
        <translation>错误率 ε</translation>
    </message>
    <message>
        <source>Every cut</source>
        <translation>所有划分</translation>
    </message>
    <message>
        <source>Every member sees every point, so they must differ in some other way.</source>
        <translation>每个成员都使用全部样本，因此差异必须来自别处。</translation>
    </message>
    <message>
        <source>Every method can learn with gaps. Filling in uses the training points&apos; median or commonest category.</source>
        <translation>每种方法都能处理缺失值。填补时使用训练样本的中位数或最常见的取值。</translation>
    </message>
    <message>
        <source>Every one of these points is “{name}”.</source>
        <translation>这些样本全都是“{name}”。</translation>
    </message>
    <message>
        <source>Every point is held out, which leaves none to train on.</source>
        <translation>所有样本都被留出了，没有可用于训练的样本。</translation>
    </message>
    <message>
        <source>Every point needs a label, and some have none.</source>
        <translation>每个样本都需要标记，但有些没有。</translation>
    </message>
    <message>
        <source>Every point needs a value of “{name}”.</source>
        <translation>每个样本都需要有“{name}”的值。</translation>
    </message>
    <message>
        <source>Every point starts at the same raw score, F = {raw}, and so the same probability of “{name}”. Follow point {point}.</source>
        <translation>所有样本的原始得分都从 F = {raw} 开始，因此属于“{name}”的概率相同。下面跟踪样本 {point}。</translation>
    </message>
    <message>
        <source>Every point starts with weight {weight}.</source>
        <translation>每个样本的初始权重均为 {weight}。</translation>
    </message>
    <message>
        <source>Every weight is 0, so nobody votes: give a member some weight.</source>
        <translation>所有权重都是 0，无人投票：请至少给一个成员设置权重。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Export a report as HTML…</source>
        <translation>导出 HTML 报告…</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Export an animation…</source>
        <translation>导出动画…</translation>
    </message>
    <message>
        <source>Export nothing.</source>
        <translation>不导出。</translation>
    </message>
    <message>
        <source>Export the canvas</source>
        <translation>导出画布</translation>
    </message>
    <message>
        <source>Export the canvas…</source>
        <translation>导出画布…</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export the members</source>
        <translation>导出各成员</translation>
    </message>
    <message>
        <source>Export the members side by side…</source>
        <translation>并排导出各成员…</translation>
    </message>
    <message>
        <source>Export the points</source>
        <translation>导出样本</translation>
    </message>
    <message>
        <source>Export the points as CSV…</source>
        <translation>将样本导出为 CSV…</translation>
    </message>
    <message>
        <source>Export the rounds</source>
        <translation>导出各轮</translation>
    </message>
    <message>
        <source>Export the rounds as CSV…</source>
        <translation>将各轮导出为 CSV…</translation>
    </message>
    <message>
        <source>Export the suspect labels</source>
        <translation>导出可疑标记</translation>
    </message>
    <message>
        <source>Export the suspect labels as CSV…</source>
        <translation>将可疑标记导出为 CSV…</translation>
    </message>
    <message>
        <source>Export the view</source>
        <translation>导出视图</translation>
    </message>
    <message>
        <source>Export the view or chart…</source>
        <translation>导出视图或图表…</translation>
    </message>
    <message>
        <source>Export the whole window</source>
        <translation>导出整个窗口</translation>
    </message>
    <message>
        <source>Export the whole window…</source>
        <translation>导出整个窗口…</translation>
    </message>
    <message>
        <source>Export this chart…</source>
        <translation>导出此图表…</translation>
    </message>
    <message>
        <source>Export this view…</source>
        <translation>导出此视图…</translation>
    </message>
    <message>
        <source>Exported {name}.</source>
        <translation>已导出 {name}。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Extra features of random numbers, which say nothing about the target.</source>
        <translation>额外的随机数特征，与目标毫无关系。</translation>
    </message>
    <message>
        <source>Extra trees</source>
        <translation>极端随机树</translation>
    </message>
    <message>
        <source>Extra trees, {n:,} tree|Extra trees, {n:,} trees</source>
        <translation>极端随机树，{n:,} 棵</translation>
    </message>
    <message>
        <source>Extremely randomised trees: each sees every point, and cuts at random places.</source>
        <translation>极端随机树：每棵树都使用全部样本，并随机选取划分点。</translation>
    </message>
    <message>
        <source>F = {start} at the start {trees} from the trees = {whole}</source>
        <translation>F = 初始 {start} {trees}（各棵树）= {whole}</translation>
    </message>
    <message>
        <source>F gains that value.</source>
        <translation>F 加上这个值。</translation>
    </message>
    <message>
        <source>F gains the leaf&apos;s value times the learning rate. The ensemble&apos;s training loss goes from {before} to {after}.</source>
        <translation>F 加上叶结点的值与学习率之积。集成的训练损失从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>F starts at the same {name} for every point.</source>
        <translation>每个样本的 F 都从同一个 {name} 值开始。</translation>
    </message>
    <message>
        <source>F starts at the {middle} of {name}.</source>
        <translation>F 从 {name} 的{middle}开始。</translation>
    </message>
    <message>
        <source>F, round by round</source>
        <translation>逐轮的 F</translation>
    </message>
    <message>
        <source>F-beta</source>
        <translation>Fβ</translation>
    </message>
    <message>
        <source>F-beta counts recall β times as much as precision. At 1 it is F1.</source>
        <translation>Fβ 中查全率的重要性是查准率的 β 倍。β 为 1 时即 F1。</translation>
    </message>
    <message>
        <source>F-beta with β = {beta:g}: {value}</source>
        <translation>Fβ（β = {beta:g}）：{value}</translation>
    </message>
    <message>
        <source>F-beta&apos;s β must be from 0 to {most}, not {beta:g}.</source>
        <translation>Fβ 的 β 必须在 0 到 {most} 之间，不能是 {beta:g}。</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>False</source>
        <translation>否</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>假反例</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>假正例</translation>
    </message>
    <message>
        <source>Faults in the program are kept in {path}.</source>
        <translation>程序的故障记录在 {path} 中。</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Feature noise</source>
        <translation>特征噪声</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Features per member</source>
        <translation>成员特征数</translation>
    </message>
    <message>
        <source>Features per split</source>
        <translation>候选特征数</translation>
    </message>
    <message>
        <source>Features: {features}</source>
        <translation>特征：{features}</translation>
    </message>
    <message>
        <source>Few training points lie there. Add some.</source>
        <translation>那里的训练样本很少。请补充一些。</translation>
    </message>
    <message>
        <source>Figures by class</source>
        <translation>各类别的指标</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>填补</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Find out</source>
        <translation>开始计算</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Findings, under “What goes wrong?”, says why.</source>
        <translation>原因见“哪里出错了？”下的“发现”。</translation>
    </message>
    <message>
        <source>Finish this first. {fault}</source>
        <translation>请先完成这里。{fault}</translation>
    </message>
    <message>
        <source>First member</source>
        <translation>第一个成员</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Fit an ensemble and print its figures. Options override the source&apos;s settings.</source>
        <translation>训练一个集成并输出各项指标。命令行选项优先于数据源中的设置。</translation>
    </message>
    <message>
        <source>Fit the folds.</source>
        <translation>训练各折。</translation>
    </message>
    <message>
        <source>Fit to data</source>
        <translation>缩放至全部数据</translation>
    </message>
    <message>
        <source>Fitted plane</source>
        <translation>拟合平面</translation>
    </message>
    <message>
        <source>Fitted to training labels, most like “{name}”</source>
        <translation>按训练标记拟合，最接近“{name}”</translation>
    </message>
    <message>
        <source>Fitting fold {number} of {size}</source>
        <translation>正在训练第 {number} 折，共 {size} 折</translation>
    </message>
    <message>
        <source>Fitting member {number:,} of {size:,}</source>
        <translation>正在训练第 {number:,} 个成员，共 {size:,} 个</translation>
    </message>
    <message>
        <source>Flavanoids</source>
        <translation>类黄酮</translation>
    </message>
    <message>
        <source>Flipped labels: {points}</source>
        <translation>被翻转的标记：{points}</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Follow point {point}, whose {name} is {value}.</source>
        <translation>以样本 {point} 为例，它的 {name} 为 {value}。</translation>
    </message>
    <message>
        <source>Following the members</source>
        <translation>正在跟踪各成员</translation>
    </message>
    <message>
        <source>For a gap it says “{name}”.</source>
        <translation>遇到缺失值时判为“{name}”。</translation>
    </message>
    <message>
        <source>For another, select it before recording.</source>
        <translation>若要用其他样本，请在录制前选中它。</translation>
    </message>
    <message>
        <source>For {share} of them, {conditions}, against {other} of the others.</source>
        <translation>其中 {share} 满足 {conditions}，而其余样本中只有 {other}。</translation>
    </message>
    <message>
        <source>For “{name}”</source>
        <translation>倾向“{name}”</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Found: {name}</source>
        <translation>识别为：{name}</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>Fresh points</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>Friedman</source>
        <translation>Friedman</translation>
    </message>
    <message>
        <source>Friedman&apos;s benchmark</source>
        <translation>Friedman 基准</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>From round {start:,} to {end:,}, {wrong:,} became wrong and {right:,} right, {where}.</source>
        <translation>从第 {start:,} 轮到第 {end:,} 轮，{wrong:,} 个变错，{right:,} 个变对（{where}）。</translation>
    </message>
    <message>
        <source>From the members to the answer</source>
        <translation>从成员到结果</translation>
    </message>
    <message>
        <source>From {first:,} to {last:,} members are within one standard error of it.</source>
        <translation>{first:,} 至 {last:,} 个成员时与它相差不超过一个标准误。</translation>
    </message>
    <message>
        <source>Full screen, and large enough for the back row. Esc leaves.</source>
        <translation>全屏显示，后排也能看清。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Full tree</source>
        <translation>完全生长的树</translation>
    </message>
    <message>
        <source>G and H are the library&apos;s sums of their gradients and hessians.</source>
        <translation>G 和 H 是该库算出的这些样本的梯度之和与二阶导数之和。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Gain is a feature&apos;s share of what the trees&apos; splits achieve.</source>
        <translation>增益是该特征在各树全部划分收益中所占的比例。</translation>
    </message>
    <message>
        <source>Gaps take the mean here, while the window&apos;s trees learn which way they go.</source>
        <translation>这里用均值填补缺失值，而窗口中的树会学习缺失值该走哪一边。</translation>
    </message>
    <message>
        <source>Gaussian (RBF)</source>
        <translation>高斯核（RBF）</translation>
    </message>
    <message>
        <source>Generate data</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>Gini</source>
        <translation>基尼指数</translation>
    </message>
    <message>
        <source>Give --predict-file and --out together.</source>
        <translation>--predict-file 和 --out 必须同时给出。</translation>
    </message>
    <message>
        <source>Give either --preview or --model</source>
        <translation>--preview 和 --model 只能指定其一</translation>
    </message>
    <message>
        <source>Give either a method to fit or a model file, not both.</source>
        <translation>请只给出要训练的方法或模型文件中的一个。</translation>
    </message>
    <message>
        <source>Give either a test file or a test share, not both.</source>
        <translation>测试文件和留出比例只能指定其一。</translation>
    </message>
    <message>
        <source>Give exactly one of: {names}.</source>
        <translation>必须给出且只能给出其中一项：{names}。</translation>
    </message>
    <message>
        <source>Give the held-out points together with their labels.</source>
        <translation>请同时给出留出样本及其标记。</translation>
    </message>
    <message>
        <source>Give the points and their labels too, as in show(model, X, y).</source>
        <translation>请同时给出样本及其标记，例如 show(model, X, y)。</translation>
    </message>
    <message>
        <source>Give the selected points another class.</source>
        <translation>把所选样本改为另一个类别。</translation>
    </message>
    <message>
        <source>Give the selected points their suggested class.</source>
        <translation>把选中的样本改为建议的类别。</translation>
    </message>
    <message>
        <source>Give them the chosen class</source>
        <translation>将所选样本改为当前类别</translation>
    </message>
    <message>
        <source>Give this as your answer.</source>
        <translation>提交你的答案。</translation>
    </message>
    <message>
        <source>Go on with this fit.</source>
        <translation>继续这次训练。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>跳到该轮</translation>
    </message>
    <message>
        <source>Go through a round phase by phase with the step buttons. Click again to leave.</source>
        <translation>用步进按钮逐个阶段查看一轮。再次单击即可退出。</translation>
    </message>
    <message>
        <source>Go to its best round, {number:,}</source>
        <translation>转到最佳轮次 {number:,}</translation>
    </message>
    <message>
        <source>Go to the best round</source>
        <translation>转到最佳轮次</translation>
    </message>
    <message>
        <source>Go to the cheapest</source>
        <translation>移至代价最小处</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <translation>梯度提升</translation>
    </message>
    <message>
        <source>Gradient boosting ({form}), {n:,} round at a rate of {rate:g}|Gradient boosting ({form}), {n:,} rounds at a rate of {rate:g}</source>
        <translation>梯度提升（{form}），{n:,} 轮，学习率 {rate:g}</translation>
    </message>
    <message>
        <source>Group size</source>
        <translation>分组大小</translation>
    </message>
    <message>
        <source>Half of it chose the threshold or the round. This takes those choices back.</source>
        <translation>其中一半已用于选择阈值或轮次。此操作会撤回这些选择。</translation>
    </message>
    <message>
        <source>Half of the held-out points choose this. On the other half, which alone stays held out once you go there, the ensemble has {value}.</source>
        <translation>这是由一半留出样本选出的。跳转后只有另一半仍是留出样本，集成在其上的{value}。</translation>
    </message>
    <message>
        <source>Half of the held-out points choose this. The other half give it {value}.</source>
        <translation>这是用一半留出样本选出的。在另一半上的结果为 {value}。</translation>
    </message>
    <message>
        <source>Half of the held-out points pick a threshold of {threshold}, which costs {cost} here. Once you go there, only the other half is held out.</source>
        <translation>一半留出样本选出的阈值为 {threshold}，在这里的代价为 {cost}。采用该阈值后，只有另一半仍是留出样本。</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <translation>最难的在前</translation>
    </message>
    <message>
        <source>Hardest training points</source>
        <translation>最难的训练样本</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Heat map of points and members</source>
        <translation>样本与成员的热力图</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Held-out error</source>
        <translation>留出错误率</translation>
    </message>
    <message>
        <source>Held-out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Held-out points are never fitted on.</source>
        <translation>留出样本从不参与训练。</translation>
    </message>
    <message>
        <source>Here it ties, so the higher mean probability decides.</source>
        <translation>此处该规则得分相同，因此由平均概率较高者胜出。</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐层单元数</translation>
    </message>
    <message>
        <source>Hidden until the question is answered.</source>
        <translation>回答问题后才显示。</translation>
    </message>
    <message>
        <source>Hidden, as it would answer a question.</source>
        <translation>已隐藏，以免泄露答案。</translation>
    </message>
    <message>
        <source>Hide or show the text while presenting</source>
        <translation>演示时隐藏或显示文字</translation>
    </message>
    <message>
        <source>Hint: {hint}</source>
        <translation>提示：{hint}</translation>
    </message>
    <message>
        <source>Histogram of scores</source>
        <translation>得分直方图</translation>
    </message>
    <message>
        <source>Hold and drag to spray points of the chosen class or value.</source>
        <translation>按住并拖动，喷洒当前类别或数值的样本。</translation>
    </message>
    <message>
        <source>Hold out all of a second table, and train on all of this one.</source>
        <translation>把另一个表格全部留作测试，用本表格的全部样本训练。</translation>
    </message>
    <message>
        <source>Hold out points</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>Hold some points out to see what shuffling each one costs.</source>
        <translation>留出一些样本，即可看到打乱每个特征的代价。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>How each member&apos;s training points are chosen.</source>
        <translation>如何为每个成员选取训练样本。</translation>
    </message>
    <message>
        <source>How far off an answer may be. By default 0.005, kept between 0.1% and 5%.</source>
        <translation>答案允许的误差。默认为 0.005，并限制在答案的 0.1% 到 5% 之间。</translation>
    </message>
    <message>
        <source>How far points stray: the spread of a Gaussian nudge.</source>
        <translation>样本偏离的程度，即高斯扰动的标准差。</translation>
    </message>
    <message>
        <source>How far their votes agree beyond chance: 1 is always.</source>
        <translation>两者的投票超出偶然的一致程度：完全一致为 1。</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>效果如何？</translation>
    </message>
    <message>
        <source>How hard it tries to fit every point. A small C gives a simpler model.</source>
        <translation>力求拟合每个样本的程度。C 越小，模型越简单。</translation>
    </message>
    <message>
        <source>How is it built?</source>
        <translation>如何构建？</translation>
    </message>
    <message>
        <source>How local a point&apos;s influence is. Auto is 1 over the number of varying features.</source>
        <translation>值越大，单个样本的影响范围越小。“自动”取非常量特征个数的倒数。</translation>
    </message>
    <message>
        <source>How many classes.</source>
        <translation>类别的个数。</translation>
    </message>
    <message>
        <source>How many draws from each class. Auto is half the class, rounded down, plus one.</source>
        <translation>从每个类别抽取的次数。“自动”取该类样本数的一半，向下取整后加一。</translation>
    </message>
    <message>
        <source>How many draws make a sample.</source>
        <translation>每次采样抽取多少次。</translation>
    </message>
    <message>
        <source>How many draws make a sample. Auto is as many as there are training points.</source>
        <translation>每个采样集抽取的次数。“自动”等于训练样本数。</translation>
    </message>
    <message>
        <source>How many features, drawn at random, each split may choose from. Fewer make the trees differ more. Auto is the square root of their number, or a third of it for a numeric target, rounded down.</source>
        <translation>每次划分可从多少个随机抽取的特征中选择。越少，各棵树的差异越大。“自动”为特征数的平方根，目标为数值时为特征数的三分之一，向下取整。</translation>
    </message>
    <message>
        <source>How many members, trees or rounds.</source>
        <translation>成员数、树的棵数或轮数。</translation>
    </message>
    <message>
        <source>How many members?</source>
        <translation>多少个成员？</translation>
    </message>
    <message>
        <source>How many neighbours count: all of them, if there are fewer.</source>
        <translation>参与预测的近邻个数；样本不足时全部参与。</translation>
    </message>
    <message>
        <source>How many points, held out or not.</source>
        <translation>样本总数，包括留出样本。</translation>
    </message>
    <message>
        <source>How many samples, each with its member.</source>
        <translation>采样集的个数，每个采样集训练一个成员。</translation>
    </message>
    <message>
        <source>How many times each fit is repeated. More seeds give steadier lines.</source>
        <translation>每次训练重复多少遍。种子越多，曲线越平稳。</translation>
    </message>
    <message>
        <source>How much this member&apos;s say counts beside the others&apos;.</source>
        <translation>该成员的一票相对于其他成员的分量。</translation>
    </message>
    <message>
        <source>How the members&apos; answers become one. Changing it refits no member.</source>
        <translation>如何把各成员的输出结合为一个结果。更改它不会重新训练成员。</translation>
    </message>
    <message>
        <source>How two members are compared.</source>
        <translation>如何比较两个成员。</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>Huber&apos;s loss is a square up to δ = {delta}, and straight beyond. The quantile is q = {q:g}. To share the axis, losses in another unit are scaled by δ.</source>
        <translation>Huber 损失在 δ = {delta} 以内是平方，以外是直线。分位数为 q = {q:g}。为共用纵轴，单位不同的损失已按 δ 缩放。</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Hypertensive</source>
        <translation>高血压</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想情况</translation>
    </message>
    <message>
        <source>If it is known only after the outcome, train without it.</source>
        <translation>如果它在结果出现之后才能得知，请去掉它再训练。</translation>
    </message>
    <message>
        <source>If names look garbled, choose the encoding that the file was saved in.</source>
        <translation>如果名称显示为乱码，请选择文件保存时所用的编码。</translation>
    </message>
    <message>
        <source>If so, give the command {option}</source>
        <translation>若是如此，请在命令中加上 {option}</translation>
    </message>
    <message>
        <source>If {rule} it says “{yes}”, or else “{no}”.</source>
        <translation>若 {rule}，则判为“{yes}”，否则判为“{no}”。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import cells copied from a spreadsheet.</source>
        <translation>导入从电子表格复制的单元格。</translation>
    </message>
    <message>
        <source>Import the same table with another label or other features.</source>
        <translation>换用其他标记列或特征列，重新导入同一个表格。</translation>
    </message>
    <message>
        <source>Import {title}</source>
        <translation>导入“{title}”</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>In a round:</source>
        <translation>一轮之中：</translation>
    </message>
    <message>
        <source>In column “{name}”, the comma in “{value}” may mark decimals or thousands: save the numbers without it.</source>
        <translation>“{name}”列中，“{value}”里的逗号可能是小数点，也可能是千位分隔符：请去掉逗号后再保存。</translation>
    </message>
    <message>
        <source>In column “{name}”, “{spelling}” is read as “{usual}”.|In column “{name}”, {n:,} rare spellings are read as the usual ones, such as “{spelling}” as “{usual}”.</source>
        <translation>“{name}”列中有 {n:,} 种少见写法按常见写法读入，如“{spelling}”按“{usual}”读入。</translation>
    </message>
    <message>
        <source>In column “{name}”, “{word}” in row {row} is not a number and counts as missing.|In column “{name}”, {n:,} cells such as “{word}” in row {row} are not numbers and count as missing.</source>
        <translation>“{name}”列中有 {n:,} 个单元格不是数值（如第 {row} 行的“{word}”），按缺失值处理。</translation>
    </message>
    <message>
        <source>In column “{name}”, “{word}” was not seen in training, and counts as missing.|In column “{name}”, {n:,} cells such as “{word}” were not seen in training, and count as missing.</source>
        <translation>“{name}”列中有 {n:,} 个单元格（如“{word}”）在训练时未出现过，按缺失值处理。</translation>
    </message>
    <message>
        <source>In k-fold, the ensemble that never saw it decides “{name}”.</source>
        <translation>在 k 折中，未见过它的集成判定为“{name}”。</translation>
    </message>
    <message>
        <source>In pixels. Type, lines and markers grow with the picture.</source>
        <translation>单位为像素。文字、线条和标记随图片一同放大。</translation>
    </message>
    <message>
        <source>In pixels: {width:.1f} × {height:.1f} cm at {dpi} dpi.</source>
        <translation>单位为像素：在 {dpi} dpi 下为 {width:.1f} × {height:.1f} 厘米。</translation>
    </message>
    <message>
        <source>In regression every point needs a number as its target.</source>
        <translation>在回归中，每个样本的目标值都必须是数。</translation>
    </message>
    <message>
        <source>In the test file: {sentence}</source>
        <translation>测试文件中：{sentence}</translation>
    </message>
    <message>
        <source>In {name}: {why}</source>
        <translation>在 {name} 中：{why}</translation>
    </message>
    <message>
        <source>In {share} of the held-out points, “{name}” has a value that no training point has: {values}.</source>
        <translation>在 {share} 的留出样本中，“{name}”的取值是训练样本中没有的：{values}。</translation>
    </message>
    <message>
        <source>Insert a live figure</source>
        <translation>插入实时数值</translation>
    </message>
    <message>
        <source>Iris, a forest</source>
        <translation>鸢尾花：随机森林</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个目录</translation>
    </message>
    <message>
        <source>It alone decides.</source>
        <translation>结果由它独自决定。</translation>
    </message>
    <message>
        <source>It also misses {points}.</source>
        <translation>另有 {points}没有分对。</translation>
    </message>
    <message>
        <source>It answers another exercise, “{title}”.</source>
        <translation>它回答的是另一份练习“{title}”。</translation>
    </message>
    <message>
        <source>It decides “{name}” for {said} of them, but {true} are.</source>
        <translation>模型把其中 {said} 判为“{name}”，而实际有 {true}。</translation>
    </message>
    <message>
        <source>It earns its say, α, which is its weight in the members&apos; median.</source>
        <translation>由此得到它的系数 α，即它在各成员的中位数中的权重。</translation>
    </message>
    <message>
        <source>It earns its say, α. The ensemble&apos;s training accuracy goes from {before} to {after}.</source>
        <translation>由此得到它的系数 α。集成的训练准确率从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>It earns its say, α. The ensemble&apos;s training accuracy is {after}.</source>
        <translation>由此得到它的系数 α。集成的训练准确率为 {after}。</translation>
    </message>
    <message>
        <source>It finds no split worth making.</source>
        <translation>它找不到值得进行的划分。</translation>
    </message>
    <message>
        <source>It fits the training points there. Check how the two sets were labelled.</source>
        <translation>模型能拟合那里的训练样本。请检查两个集合是如何标记的。</translation>
    </message>
    <message>
        <source>It gets point {points} wrong.|It gets points {points} wrong.</source>
        <translation>它分错了样本 {points}。</translation>
    </message>
    <message>
        <source>It gives decisions, and no probabilities.</source>
        <translation>它只给出判定，不给出概率。</translation>
    </message>
    <message>
        <source>It has more rounds than these points can support. Stop earlier.</source>
        <translation>轮数太多，这些样本不足以支撑。请早些停止。</translation>
    </message>
    <message>
        <source>It has {leaves} leaves, and first asks whether {rule}, which gains {gain}.</source>
        <translation>它有 {leaves} 个叶结点，首先判断是否 {rule}，增益为 {gain}。</translation>
    </message>
    <message>
        <source>It is a Python object, so a saved file keeps the data and not the model.</source>
        <translation>它是 Python 对象，保存的文件只含数据，不含模型。</translation>
    </message>
    <message>
        <source>It is a tie, which goes to “{name}”.</source>
        <translation>平票，判为“{name}”。</translation>
    </message>
    <message>
        <source>It is not a file of saved answers.</source>
        <translation>这不是保存答案的文件。</translation>
    </message>
    <message>
        <source>It is saved, but students cannot take it yet. {fault}</source>
        <translation>已保存，但学生还不能做这份练习。{fault}</translation>
    </message>
    <message>
        <source>It is shown as a whole, by its own answers.</source>
        <translation>它作为一个整体显示，依据的是它自己的输出。</translation>
    </message>
    <message>
        <source>It is used by {used:,} of {total:,} trees, from round {first}.</source>
        <translation>{total:,} 棵树中有 {used:,} 棵用到它，最早在第 {first} 轮。</translation>
    </message>
    <message>
        <source>It is used by {used:,} of {total:,} trees.</source>
        <translation>{total:,} 棵树中有 {used:,} 棵用到它。</translation>
    </message>
    <message>
        <source>It is wrong on the training points there too. Try more or deeper trees.</source>
        <translation>模型在那里的训练样本上也出错。请试试更多或更深的树。</translation>
    </message>
    <message>
        <source>It is −G / (H + λ), with λ = {l2:g}.</source>
        <translation>它等于 −G / (H + λ)，其中 λ = {l2:g}。</translation>
    </message>
    <message>
        <source>It makes no mistake.</source>
        <translation>它没有分错任何样本。</translation>
    </message>
    <message>
        <source>It misses {names} too.</source>
        <translation>它还漏掉了{names}。</translation>
    </message>
    <message>
        <source>It needs {n} value.|It needs {n} values.</source>
        <translation>需要 {n} 个值。</translation>
    </message>
    <message>
        <source>It predicts {size} too little there, on average.</source>
        <translation>那里的预测值平均偏低 {size}。</translation>
    </message>
    <message>
        <source>It predicts {size} too much there, on average.</source>
        <translation>那里的预测值平均偏高 {size}。</translation>
    </message>
    <message>
        <source>It rejects {count:,}.</source>
        <translation>它拒绝判定 {count:,} 个。</translation>
    </message>
    <message>
        <source>It scores 30% of the training points, and no held-out point.</source>
        <translation>评分用的是 30% 的训练样本，不用任何留出样本。</translation>
    </message>
    <message>
        <source>It shows nearly the model&apos;s prediction for {share} of the points.</source>
        <translation>在 {share} 的样本处，图中所示接近模型的预测。</translation>
    </message>
    <message>
        <source>It spoils other training labels too.</source>
        <translation>被改错的训练标记也各不相同。</translation>
    </message>
    <message>
        <source>It stays as it is: an edit asks what it makes of the changed point.</source>
        <translation>模型保持不变：编辑样本，就是问它如何判定改动后的样本。</translation>
    </message>
    <message>
        <source>It stopped early, and predicts with round {number:,}.</source>
        <translation>它提前停止了，用第 {number:,} 轮进行预测。</translation>
    </message>
    <message>
        <source>It takes the place of the earlier model, which Undo brings back.</source>
        <translation>它取代了先前的模型，撤销即可恢复。</translation>
    </message>
    <message>
        <source>It takes two members to differ.</source>
        <translation>至少要有两个成员才谈得上差异。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Its change</source>
        <translation>带来的变化</translation>
    </message>
    <message>
        <source>Its class {number}</source>
        <translation>它的类别 {number}</translation>
    </message>
    <message>
        <source>Its file only numbers them. In the command, give {option}</source>
        <translation>模型文件中只有类别的编号。请在命令中加上 {option}</translation>
    </message>
    <message>
        <source>Its lead over every other entry is more than chance would give.</source>
        <translation>它对其他每一项的领先都超出了偶然所能解释的范围。</translation>
    </message>
    <message>
        <source>Its learning rate of {rate} is high. Lower it, or stop earlier.</source>
        <translation>学习率 {rate} 偏高。请调低，或早些停止。</translation>
    </message>
    <message>
        <source>Its loss there has not turned upward.</source>
        <translation>那里的损失没有转为上升。</translation>
    </message>
    <message>
        <source>Its loss there turned upward after round {round}.</source>
        <translation>那里的损失在第 {round} 轮之后转为上升。</translation>
    </message>
    <message>
        <source>Its questions are not those of this exercise.</source>
        <translation>其中的题目与这份练习不符。</translation>
    </message>
    <message>
        <source>Its sample is drawn by the weights.</source>
        <translation>它的样本按权重抽取。</translation>
    </message>
    <message>
        <source>Its scores are calibrated. The working shows them before that.</source>
        <translation>它的得分经过校准。演算显示的是校准前的得分。</translation>
    </message>
    <message>
        <source>Its trees are large, with about {leaves:,} leaves each. Lower their depth, or stop earlier.</source>
        <translation>这些树很大，每棵约有 {leaves:,} 个叶结点。请减小深度，或早些停止。</translation>
    </message>
    <message>
        <source>Its trees cannot be shown, but the scores are its own.</source>
        <translation>无法显示它的树，但得分是它自己的。</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>随机扰动</translation>
    </message>
    <message>
        <source>Jitter points</source>
        <translation>随机扰动样本</translation>
    </message>
    <message>
        <source>Judge the labels as they now are.</source>
        <translation>按现在的标记重新核查。</translation>
    </message>
    <message>
        <source>K = {classes}, rate {rate:g}</source>
        <translation>K = {classes}，学习率 {rate:g}</translation>
    </message>
    <message>
        <source>Keep as gaps</source>
        <translation>保留为缺失值</translation>
    </message>
    <message>
        <source>Keep both, by saving under another name.</source>
        <translation>换一个文件名保存，两份都保留。</translation>
    </message>
    <message>
        <source>Keep it, under File ▸ Recover unsaved work.</source>
        <translation>先保留，以后可从“文件 ▸ 找回未保存的工作”打开。</translation>
    </message>
    <message>
        <source>Keep the curve of the timeline&apos;s round.</source>
        <translation>保留时间轴当前轮的曲线。</translation>
    </message>
    <message>
        <source>Keep the step.</source>
        <translation>保留这一步。</translation>
    </message>
    <message>
        <source>Keep the work open.</source>
        <translation>保持工作打开。</translation>
    </message>
    <message>
        <source>Keep these settings as another entry, then change them and compare.</source>
        <translation>把当前设置保留为一个比较项，然后修改设置进行对比。</translation>
    </message>
    <message>
        <source>Keep words as written</source>
        <translation>文字保持原样</translation>
    </message>
    <message>
        <source>Keep {n:,} member|Keep {n:,} members</source>
        <translation>保留 {n:,} 个成员</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>韩文（EUC-KR）</translation>
    </message>
    <message>
        <source>LDA</source>
        <translation>LDA</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Label noise</source>
        <translation>标记噪声</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>迟到</translation>
    </message>
    <message>
        <source>Late for class, a forest</source>
        <translation>上课迟到：随机森林</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Later members</source>
        <translation>下一页成员</translation>
    </message>
    <message>
        <source>Later rounds overfit: the held-out score ({measure}) has worsened from about {least} to {now}.</source>
        <translation>后面的轮次过拟合了：留出样本上的成绩（{measure}）已从约 {least} 变差到 {now}。</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>叶值</translation>
    </message>
    <message>
        <source>Leaf size</source>
        <translation>叶结点大小</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>基学习器</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Learning these by heart scores best. Compare on held-out points, or over folds.</source>
        <translation>死记这些样本就能得到最高分。请在留出样本上比较，或看交叉验证。</translation>
    </message>
    <message>
        <source>Least H</source>
        <translation>最小 H</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>最小增益</translation>
    </message>
    <message>
        <source>Least margin</source>
        <translation>最小间隔</translation>
    </message>
    <message>
        <source>Least margin: {margin}</source>
        <translation>最小间隔：{margin}</translation>
    </message>
    <message>
        <source>Least training margin</source>
        <translation>最小训练间隔</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Leave the open work as it is.</source>
        <translation>保持当前工作不变。</translation>
    </message>
    <message>
        <source>Leave the other features out, or bring them back.</source>
        <translation>排除其他特征，或重新启用它们。</translation>
    </message>
    <message>
        <source>Leave their rows out</source>
        <translation>略去所在的行</translation>
    </message>
    <message>
        <source>Leave, or abandon a drag</source>
        <translation>退出，或放弃拖动</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>叶结点</translation>
    </message>
    <message>
        <source>Left and Right move your cut, and faster with Shift.</source>
        <translation>用左右方向键移动你的划分，按住 Shift 移动得更快。</translation>
    </message>
    <message>
        <source>Left out: {parts}.</source>
        <translation>已略去：{parts}。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson step</source>
        <translation>课程步骤</translation>
    </message>
    <message>
        <source>Lessons ({ends})</source>
        <translation>课程 ({ends})</translation>
    </message>
    <message>
        <source>Let the highest score win again.</source>
        <translation>恢复为得分最高者胜。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Limit the depth to {depth}</source>
        <translation>把深度限制为 {depth}</translation>
    </message>
    <message>
        <source>Limit their depth, or raise their leaf size.</source>
        <translation>请限制树的深度，或增大叶结点大小。</translation>
    </message>
    <message>
        <source>Line {line} gives “{name}” the type “{kind}”, which cannot be read: use numeric, string, date or a list of values in braces.</source>
        <translation>第 {line} 行把“{name}”的类型写作“{kind}”，无法读取：请使用“numeric”“string”“date”或花括号内的取值列表。</translation>
    </message>
    <message>
        <source>Line {line} has an unmatched quotation mark.</source>
        <translation>第 {line} 行有不成对的引号。</translation>
    </message>
    <message>
        <source>Line {line} has “{value}”, which is not a value that “{name}” is declared to take.</source>
        <translation>第 {line} 行的“{value}”不是“{name}”所声明的取值。</translation>
    </message>
    <message>
        <source>Line {line} is cut short or too long: its number of values is {found}, and the number of attributes is {wanted}.</source>
        <translation>第 {line} 行不完整或过长：有 {found} 个值，而属性有 {wanted} 个。</translation>
    </message>
    <message>
        <source>Line {line} is cut short, or names an attribute that is not declared.</source>
        <translation>第 {line} 行不完整，或引用了未声明的属性。</translation>
    </message>
    <message>
        <source>Line {line} should declare an attribute, with its name and type.</source>
        <translation>第 {line} 行应声明一个属性，并给出名称和类型。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Linear discriminant analysis: one Gaussian a class, all of the same shape.</source>
        <translation>线性判别分析：每类一个高斯分布，形状全部相同。</translation>
    </message>
    <message>
        <source>Linear regression: the straight line, or plane, of least squared error.</source>
        <translation>线性回归：平方误差最小的直线或平面。</translation>
    </message>
    <message>
        <source>Lines are means over the seeds, and bands one standard deviation either way.</source>
        <translation>曲线是各随机种子的均值，色带是上下各一个标准差。</translation>
    </message>
    <message>
        <source>List 1 or more suspects, not {count}.</source>
        <translation>可疑标记至少要列出 1 个，不能是 {count}。</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>手动列出</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>样本编号</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>Log loss: {loss}</source>
        <translation>对数损失：{loss}</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>对数几率回归</translation>
    </message>
    <message>
        <source>Logistic regression: a straight border, with a probability that rises across it.</source>
        <translation>对数几率回归（逻辑回归）：边界是直线，概率在跨越边界时逐渐升高。</translation>
    </message>
    <message>
        <source>Looking for faults</source>
        <translation>正在查找问题</translation>
    </message>
    <message>
        <source>Looking for the cheapest threshold…</source>
        <translation>正在寻找代价最小的阈值…</translation>
    </message>
    <message>
        <source>Lose the changes.</source>
        <translation>放弃更改。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>M = {n:,} voter|M = {n:,} voters</source>
        <translation>M = {n:,} 个投票者</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>MAE {mae} · R² {r2}</source>
        <translation>MAE {mae} · R² {r2}</translation>
    </message>
    <message>
        <source>MATLAB 7.3 files cannot be read: save it again with the -v7 option.</source>
        <translation>无法读取 MATLAB 7.3 文件，请用 -v7 选项重新保存。</translation>
    </message>
    <message>
        <source>Macro mean</source>
        <translation>宏平均</translation>
    </message>
    <message>
        <source>Made outliers: {points}</source>
        <translation>已变成离群点：{points}</translation>
    </message>
    <message>
        <source>Magnesium</source>
        <translation>镁</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数票</translation>
    </message>
    <message>
        <source>Majority against one voter</source>
        <translation>多数投票与单个投票者的对比</translation>
    </message>
    <message>
        <source>Majority against the number of voters</source>
        <translation>多数票准确率随人数的变化</translation>
    </message>
    <message>
        <source>Majority right</source>
        <translation>多数票正确的概率</translation>
    </message>
    <message>
        <source>Majority right: {chance}</source>
        <translation>多数票正确：{chance}</translation>
    </message>
    <message>
        <source>Make every spelling a class or category, even one that looks like a slip.</source>
        <translation>每种写法各成一个类别或取值，即使看起来是笔误。</translation>
    </message>
    <message>
        <source>Make the other fits.</source>
        <translation>完成其余的训练。</translation>
    </message>
    <message>
        <source>Make this axis logarithmic, to see the first rounds and the last at once.</source>
        <translation>把这条轴改为对数刻度，以便同时看清最初和最后的各轮。</translation>
    </message>
    <message>
        <source>Make this your prediction, and see the answer.</source>
        <translation>以此作为你的预测，并查看答案。</translation>
    </message>
    <message>
        <source>Malic acid</source>
        <translation>苹果酸</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Margin m = ln(p / (1 − p))</source>
        <translation>间隔 m = ln(p / (1 − p))</translation>
    </message>
    <message>
        <source>Margin m = y F</source>
        <translation>间隔 m = y F</translation>
    </message>
    <message>
        <source>Margin m = y Σ α h</source>
        <translation>间隔 m = y Σ α h</translation>
    </message>
    <message>
        <source>Margin m = Σ ±α</source>
        <translation>间隔 m = Σ ±α</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Margins ≤ 0.5</source>
        <translation>间隔 ≤ 0.5</translation>
    </message>
    <message>
        <source>Mark saved answers against their exercise, with one row for each student.</source>
        <translation>对照练习批改已保存的答案，每名学生一行。</translation>
    </message>
    <message>
        <source>Marked {n:,} file.|Marked {n:,} files.</source>
        <translation>已批改 {n:,} 个文件。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Match classes</source>
        <translation>对应类别</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Mean cost</source>
        <translation>平均代价</translation>
    </message>
    <message>
        <source>Mean cost at the cheapest threshold</source>
        <translation>代价最小的阈值下的平均代价</translation>
    </message>
    <message>
        <source>Mean cost {cost}</source>
        <translation>平均代价 {cost}</translation>
    </message>
    <message>
        <source>Mean cost: {cost}</source>
        <translation>平均代价：{cost}</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均错误率</translation>
    </message>
    <message>
        <source>Mean loss</source>
        <translation>平均损失</translation>
    </message>
    <message>
        <source>Mean share left out of a sample</source>
        <translation>未被采到的样本的平均比例</translation>
    </message>
    <message>
        <source>Mean training margin</source>
        <translation>平均训练间隔</translation>
    </message>
    <message>
        <source>Mean weight</source>
        <translation>平均权重</translation>
    </message>
    <message>
        <source>Mean {loss} loss: {mean}</source>
        <translation>平均损失（{loss}）：{mean}</translation>
    </message>
    <message>
        <source>Mean: the weighted mean of the members&apos; predictions.</source>
        <translation>均值：各成员预测值的加权平均。</translation>
    </message>
    <message>
        <source>Means of the seeds fitted so far, ± one standard deviation.</source>
        <translation>已完成的随机种子的均值 ± 一个标准差。</translation>
    </message>
    <message>
        <source>Means of {seeds} seeds, ± one standard deviation.</source>
        <translation>{seeds} 个随机种子的均值 ± 一个标准差。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>Measure against ensemble size</source>
        <translation>指标随集成规模的变化</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数规则</translation>
    </message>
    <message>
        <source>Median: the middle probability, which a few wild members cannot move.</source>
        <translation>中位数规则：取概率的中位数，不受少数极端成员的影响。</translation>
    </message>
    <message>
        <source>Median: the prediction with half of the weight on each side, which a few wild members cannot move.</source>
        <translation>中位数：两侧各占一半权重的预测值，少数离谱的成员无法改变它。</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Member weights</source>
        <translation>成员权重</translation>
    </message>
    <message>
        <source>Member {number}</source>
        <translation>成员 {number}</translation>
    </message>
    <message>
        <source>Member {number}&apos;s list names no training point: type some under Samples.</source>
        <translation>成员 {number} 的列表中没有训练样本，请在“采样集”下输入。</translation>
    </message>
    <message>
        <source>Member&apos;s say</source>
        <translation>成员的系数</translation>
    </message>
    <message>
        <source>Member&apos;s training accuracy</source>
        <translation>成员的训练准确率</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Members are fitted in turn, each with more weight on the largest errors.</source>
        <translation>依次训练各个成员，每个都更看重误差最大的样本。</translation>
    </message>
    <message>
        <source>Members are fitted in turn, each with more weight on the last one&apos;s mistakes.</source>
        <translation>依次训练成员，每一个都更看重上一个分错的样本。</translation>
    </message>
    <message>
        <source>Members that never saw it predict {value}.</source>
        <translation>没见过它的成员预测为 {value}。</translation>
    </message>
    <message>
        <source>Members {first} and {second}: {figures}</source>
        <translation>成员 {first} 与 {second}：{figures}</translation>
    </message>
    <message>
        <source>Members&apos; correlation ρ</source>
        <translation>成员相关系数 ρ</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Min-distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错分</translation>
    </message>
    <message>
        <source>Mistakes grow heavier and the rest lighter. Dividing by Z keeps the sum at 1.</source>
        <translation>分错的样本权重增大，其余的减小。除以规范化因子 Z，使总和保持为 1。</translation>
    </message>
    <message>
        <source>Mistakes {where}</source>
        <translation>{where}的错分</translation>
    </message>
    <message>
        <source>Mistakes, residuals and leaf values too.</source>
        <translation>还包括错误、残差和叶结点的值。</translation>
    </message>
    <message>
        <source>Mix in another learner</source>
        <translation>混入另一种学习器</translation>
    </message>
    <message>
        <source>Mixed with</source>
        <translation>混合使用</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More trees give a steadier result.</source>
        <translation>树越多，结果越稳定。</translation>
    </message>
    <message>
        <source>More units can draw a more winding shape.</source>
        <translation>单元越多，能画出的形状越曲折。</translation>
    </message>
    <message>
        <source>Most checks need at least {fewest} held-out points.</source>
        <translation>大多数检查至少需要 {fewest} 个留出样本。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move point|Move points</source>
        <translation>移动样本</translation>
    </message>
    <message>
        <source>Move the selected points</source>
        <translation>移动所选样本</translation>
    </message>
    <message>
        <source>Move the step down.</source>
        <translation>把这一步下移。</translation>
    </message>
    <message>
        <source>Move the step up.</source>
        <translation>把这一步上移。</translation>
    </message>
    <message>
        <source>Move the threshold to where the mean cost is least.</source>
        <translation>把阈值移到平均代价最小的位置。</translation>
    </message>
    <message>
        <source>Move threshold</source>
        <translation>移动阈值</translation>
    </message>
    <message>
        <source>Moves the score by</source>
        <translation>使得分改变</translation>
    </message>
    <message>
        <source>Moves {name} by</source>
        <translation>使 {name} 改变</translation>
    </message>
    <message>
        <source>Multiplies every α. Below 1, weights shift more gently and more rounds are needed.</source>
        <translation>与每个 α 相乘。小于 1 时，权重变化更平缓，需要的轮数也更多。</translation>
    </message>
    <message>
        <source>Mute the current member</source>
        <translation>屏蔽当前成员</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Name each of the classes once: {names}.</source>
        <translation>请把每个类别各写一次：{names}。</translation>
    </message>
    <message>
        <source>Name: {blank}</source>
        <translation>姓名：{blank}</translation>
    </message>
    <message>
        <source>NearestCentroid computes its probabilities in another way.</source>
        <translation>NearestCentroid 计算概率的方式不同。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>Nested spheres</source>
        <translation>嵌套球面</translation>
    </message>
    <message>
        <source>Neural net</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>初次使用？</translation>
    </message>
    <message>
        <source>New points from the same generator, so many that luck hardly matters.</source>
        <translation>由同一生成器抽取的新样本，数量多到几乎不受运气影响。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next lesson: {title}</source>
        <translation>下一课：{title}</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>下一个或上一个控件</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>下一个视图</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>暂无结论</translation>
    </message>
    <message>
        <source>No clear winner on {points}</source>
        <translation>在 {points}上没有明显的胜者</translation>
    </message>
    <message>
        <source>No column looks like the label, so choose one of {names}.</source>
        <translation>没有哪一列像是标记，请从 {names} 中选择一列。</translation>
    </message>
    <message>
        <source>No cut fits along “{name}”.</source>
        <translation>沿“{name}”无法划分。</translation>
    </message>
    <message>
        <source>No cut fits: these points are too few, or all alike.</source>
        <translation>无法划分：样本太少，或完全相同。</translation>
    </message>
    <message>
        <source>No cut is better than yours.</source>
        <translation>没有比你的更好的划分了。</translation>
    </message>
    <message>
        <source>No ensemble yet: a single learner is fitted on all the training points.</source>
        <translation>还没有集成：只用全部训练样本训练单个学习器。</translation>
    </message>
    <message>
        <source>No feature sets them apart by more than chance would.</source>
        <translation>没有哪个特征能把它们区分开，差别都在偶然范围之内。</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No point is scored.</source>
        <translation>没有可评分的样本。</translation>
    </message>
    <message>
        <source>No points are held out, so these scores flatter the model.</source>
        <translation>没有留出样本，因此这些成绩过于乐观。</translation>
    </message>
    <message>
        <source>No points were selected when this screen was recorded.</source>
        <translation>录制这个画面时没有选中任何样本。</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>不提问</translation>
    </message>
    <message>
        <source>No row has a label.</source>
        <translation>所有行都没有标记。</translation>
    </message>
    <message>
        <source>No row has both a label and a value for every feature.</source>
        <translation>没有任何一行同时具有标记和全部特征值。</translation>
    </message>
    <message>
        <source>No row of data and no column is left out.</source>
        <translation>没有略去任何数据行或列。</translation>
    </message>
    <message>
        <source>No score on fresh points</source>
        <translation>没有新样本上的成绩</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>暂无结果</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或目录不存在</translation>
    </message>
    <message>
        <source>No text yet</source>
        <translation>尚无文字</translation>
    </message>
    <message>
        <source>No title</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>No training point has a value for “{name}”, so none can be imputed.</source>
        <translation>所有训练样本都缺少“{name}”的值，因此无法填补。</translation>
    </message>
    <message>
        <source>No training point is of a class that the model knows.</source>
        <translation>没有训练样本属于该模型已知的类别。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Noise features</source>
        <translation>噪声特征数</translation>
    </message>
    <message>
        <source>Noise {number}</source>
        <translation>噪声 {number}</translation>
    </message>
    <message>
        <source>None is ever wrong.</source>
        <translation>始终没有样本被错分。</translation>
    </message>
    <message>
        <source>None of the scored points is wrong.</source>
        <translation>参与评分的样本都没有分错。</translation>
    </message>
    <message>
        <source>None of these points is “{name}”.</source>
        <translation>这些样本中没有“{name}”。</translation>
    </message>
    <message>
        <source>Nonflavanoid phenols</source>
        <translation>非类黄酮酚</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Not in that direction. The nearest is: {member}.</source>
        <translation>该方向上没有。最近的是：{member}。</translation>
    </message>
    <message>
        <source>Not marked: {file}. {why}</source>
        <translation>未批改：{file}。{why}</translation>
    </message>
    <message>
        <source>Not quite. The answer: {answer}</source>
        <translation>不对。答案：{answer}</translation>
    </message>
    <message>
        <source>Not scored, for want of a member that never saw them: {points:,}</source>
        <translation>因所有成员都见过而未参与评估的样本数：{points:,}</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>不是这个。再试一次。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Nothing can be exported while a question is open.</source>
        <translation>问题尚未回答时不能导出。</translation>
    </message>
    <message>
        <source>Nothing has gone wrong.</source>
        <translation>没有发生故障。</translation>
    </message>
    <message>
        <source>Nothing was exported, because the experiment changed meanwhile.</source>
        <translation>导出期间实验发生了变化，因此未导出任何内容。</translation>
    </message>
    <message>
        <source>Nothing was exported. {why}</source>
        <translation>未导出任何内容。{why}</translation>
    </message>
    <message>
        <source>Nothing was found in checks for {names}.</source>
        <translation>已检查以下各项，未发现问题：{names}。</translation>
    </message>
    <message>
        <source>Nothing was printed. {why}</source>
        <translation>未能打印。{why}</translation>
    </message>
    <message>
        <source>Nothing was scored. {why}</source>
        <translation>未作评估。{why}</translation>
    </message>
    <message>
        <source>Nothing was worked out for this.</source>
        <translation>此处没有计算结果。</translation>
    </message>
    <message>
        <source>Number decided rightly</source>
        <translation>分对的个数</translation>
    </message>
    <message>
        <source>Number of members</source>
        <translation>成员个数</translation>
    </message>
    <message>
        <source>Number of mistakes</source>
        <translation>分错的个数</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>样本个数</translation>
    </message>
    <message>
        <source>Number of positives</source>
        <translation>正例个数</translation>
    </message>
    <message>
        <source>Number rejected</source>
        <translation>拒绝预测的个数</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值型</translation>
    </message>
    <message>
        <source>OD280/OD315</source>
        <translation>OD280/OD315</translation>
    </message>
    <message>
        <source>Of the way to the middle of another class</source>
        <translation>向另一类别中心深入的程度</translation>
    </message>
    <message>
        <source>Of {points}, point {point} is furthest off: its {name} is {value}, and {said} is predicted.</source>
        <translation>在{points}中，样本 {point} 偏差最大：它的 {name} 为 {value}，预测值为 {said}。</translation>
    </message>
    <message>
        <source>On average, a member&apos;s sample misses {share} of the training points.</source>
        <translation>平均而言，一个成员的采样集漏掉 {share} 的训练样本。</translation>
    </message>
    <message>
        <source>On endless unseen points, the score would very likely lie in this range.</source>
        <translation>在无穷多个未见过的样本上，成绩很可能落在这个范围内。</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>On the canvas, the wheel or a pinch zooms and the right button pans. Shift adds to the selection. Double-click a point to ask why, or an axis or a class to rename it. Right-click a plot to export it.</source>
        <translation>在画布上，滚轮或双指捏合可缩放，右键可平移。按住 Shift 可追加选择。双击样本可查看原因，双击坐标轴或类别可重命名。右键单击图表可导出。</translation>
    </message>
    <message>
        <source>On the diagonal, a score comes true as often as it says.</source>
        <translation>在对角线上，得分与实际发生的比例相符。</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>准时</translation>
    </message>
    <message>
        <source>On {count:,} fresh points: {score}</source>
        <translation>在 {count:,} 个新样本上：{score}</translation>
    </message>
    <message>
        <source>On {n:,} new points, over {sets} new sets</source>
        <translation>在 {n:,} 个新样本上，新训练集 {sets} 个</translation>
    </message>
    <message>
        <source>On {points}, over {sets} bootstrap samples</source>
        <translation>在 {points}上，自助采样 {sets} 次</translation>
    </message>
    <message>
        <source>On {points}: RMSE {rmse}, MAE {mae}, R² {r2}</source>
        <translation>在 {points}上：RMSE {rmse}，MAE {mae}，R² {r2}</translation>
    </message>
    <message>
        <source>On {points}: {right:,} right, accuracy {accuracy}, error {error}</source>
        <translation>在 {points}上：分对 {right:,} 个，准确率 {accuracy}，错误率 {error}</translation>
    </message>
    <message>
        <source>Once edited, the data is no longer the generator&apos;s.</source>
        <translation>数据经过编辑后，就不再来自生成器了。</translation>
    </message>
    <message>
        <source>One Gaussian for each class and feature, as if the features were independent.</source>
        <translation>假设各特征相互独立，为每个类别的每个特征各估计一个高斯分布。</translation>
    </message>
    <message>
        <source>One cut along one axis, placed where it gets the least weight wrong.</source>
        <translation>沿一个坐标轴切一刀，位置取在加权错误率最小处。</translation>
    </message>
    <message>
        <source>One cut along one axis, with a level on each side.</source>
        <translation>沿一个坐标轴划分一次，两侧各取一个常数。</translation>
    </message>
    <message>
        <source>One kind of learner is fitted on many random samples, and averaged.</source>
        <translation>在多个随机采样集上训练同一种基学习器，再取它们的平均。</translation>
    </message>
    <message>
        <source>One kind of learner is fitted on many random samples, and the members vote.</source>
        <translation>在多个随机采样集上训练同一种基学习器，再由它们投票。</translation>
    </message>
    <message>
        <source>One learner</source>
        <translation>单个学习器</translation>
    </message>
    <message>
        <source>One learner has one member, so leave out --members.</source>
        <translation>单个学习器只有一个成员，请去掉 --members。</translation>
    </message>
    <message>
        <source>One line of point numbers for each member. A number may repeat.</source>
        <translation>每个成员一行样本编号，编号可以重复。</translation>
    </message>
    <message>
        <source>One member</source>
        <translation>单个成员</translation>
    </message>
    <message>
        <source>One member must be left to decide.</source>
        <translation>至少要留下一个成员来决策。</translation>
    </message>
    <message>
        <source>One of the two entries whose differences are counted.</source>
        <translation>要统计分歧的两个比较项之一。</translation>
    </message>
    <message>
        <source>One of those does not belong. Try again.</source>
        <translation>其中有一个不该选。再试一次。</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>单个样本</translation>
    </message>
    <message>
        <source>One seed only, so there is no spread.</source>
        <translation>只有一个随机种子，因此没有色带。</translation>
    </message>
    <message>
        <source>Only an “answer” has a tolerance.</source>
        <translation>只有“answer”才有容差。</translation>
    </message>
    <message>
        <source>Only boosting has phases.</source>
        <translation>只有提升方法分阶段。</translation>
    </message>
    <message>
        <source>Only sheet “{name}” is read, not {names}.</source>
        <translation>只读取了工作表“{name}”，未读取：{names}。</translation>
    </message>
    <message>
        <source>Only the exact engine has variants: leave out --variant or --engine.</source>
        <translation>只有精确引擎有变体：请去掉 --variant 或 --engine。</translation>
    </message>
    <message>
        <source>Only the first {n:,} of {all:,} members count.</source>
        <translation>{all:,} 个成员中只计入前 {n:,} 个。</translation>
    </message>
    <message>
        <source>Only the test file has points of {names}.</source>
        <translation>以下类别只在测试文件中有样本：{names}。</translation>
    </message>
    <message>
        <source>Only these members count: {m}.</source>
        <translation>只有这些成员参与：{m}。</translation>
    </message>
    <message>
        <source>Only {method} itself can read this model, and it is missing here or too old.</source>
        <translation>只有 {method} 本身能读取该模型，而这里没有安装它，或其版本太旧。</translation>
    </message>
    <message>
        <source>Only “{name}” has training points: add some of a second class.</source>
        <translation>只有“{name}”有训练样本：请再添加另一类别的样本。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a table or a saved experiment. You can also drop one on the window.</source>
        <translation>打开表格或已保存的实验。也可以把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>Open a table, a model or an experiment</source>
        <translation>打开表格、模型或实验</translation>
    </message>
    <message>
        <source>Open a test file</source>
        <translation>打开测试文件</translation>
    </message>
    <message>
        <source>Open a view first.</source>
        <translation>请先打开一个视图。</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open that work in this window.</source>
        <translation>在此窗口中打开这份工作。</translation>
    </message>
    <message>
        <source>Open the table for {name}</source>
        <translation>打开 {name} 对应的表格</translation>
    </message>
    <message>
        <source>Open {title}</source>
        <translation>打开“{title}”</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>正在打开 {name}…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>其他按键</translation>
    </message>
    <message>
        <source>Other kinds of member, which take turns with the first.</source>
        <translation>其他类型的成员，与第一种轮流使用。</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Out of bag, the members that never saw it decide “{name}”.</source>
        <translation>在包外，未见过它的成员判定为“{name}”。</translation>
    </message>
    <message>
        <source>Out-of-bag</source>
        <translation>包外样本</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>Outside it</source>
        <translation>子群之外</translation>
    </message>
    <message>
        <source>Over folds</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>PDF, for a paper</source>
        <translation>PDF，用于论文</translation>
    </message>
    <message>
        <source>PNG, for slides</source>
        <translation>PNG，用于幻灯片</translation>
    </message>
    <message>
        <source>PR curve and AP</source>
        <translation>P-R 曲线与 AP</translation>
    </message>
    <message>
        <source>PR curves</source>
        <translation>P-R 曲线</translation>
    </message>
    <message>
        <source>Pairs of members</source>
        <translation>成员两两比较</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Partial dependence</source>
        <translation>部分依赖</translation>
    </message>
    <message>
        <source>Paste table…</source>
        <translation>粘贴表格…</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>按类采样</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Petal length (cm)</source>
        <translation>花瓣长度（cm）</translation>
    </message>
    <message>
        <source>Petal width (cm)</source>
        <translation>花瓣宽度（cm）</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Picks the class whose weighted mean is nearest, so its border is a straight line.</source>
        <translation>判为加权均值最近的类别，因此决策边界是直线。</translation>
    </message>
    <message>
        <source>Pin current settings</source>
        <translation>固定当前设置</translation>
    </message>
    <message>
        <source>Pin settings</source>
        <translation>固定设置</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play the rounds</source>
        <translation>播放各轮</translation>
    </message>
    <message>
        <source>Plurality</source>
        <translation>相对多数投票</translation>
    </message>
    <message>
        <source>Plurality: one member, one vote.</source>
        <translation>相对多数投票：每个成员一票，得票最多者胜。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Point at a node to see its points. Select a point to light its path.</source>
        <translation>指向结点可查看其样本。选中一个样本可点亮它经过的路径。</translation>
    </message>
    <message>
        <source>Point {number}</source>
        <translation>样本 {number}</translation>
    </message>
    <message>
        <source>Point {points} lies deep among another class: its label may be wrong.|Points {points} lie deep among another class: their labels may be wrong.</source>
        <translation>样本 {points} 深处其他类别的样本之中：标记可能有误。</translation>
    </message>
    <message>
        <source>Point {point} gets the value γ, which has the learning rate in it already.</source>
        <translation>样本 {point} 得到值 γ，其中已包含学习率。</translation>
    </message>
    <message>
        <source>Point {point} is the hardest training point.</source>
        <translation>样本 {point} 是最难的训练样本。</translation>
    </message>
    <message>
        <source>Point {point} is the hardest: it has {share} of all weight on average.</source>
        <translation>样本 {point} 最难：平均占全部权重的 {share}。</translation>
    </message>
    <message>
        <source>Point {point} is the hardest: on average, its residual is {size} in size.</source>
        <translation>样本 {point} 最难：其残差的绝对值平均为 {size}。</translation>
    </message>
    <message>
        <source>Point {point} is the hardest: {share} of the members get it wrong.</source>
        <translation>样本 {point} 最难：{share} 的成员把它分错。</translation>
    </message>
    <message>
        <source>Point {point} is “{truth}”, and {right:,} of {all:,} members say so. The result is “{result}”.</source>
        <translation>样本 {point} 属于“{truth}”，{all:,} 个成员中有 {right:,} 个这样判定。结果为“{result}”。</translation>
    </message>
    <message>
        <source>Point {point}&apos;s {name} is {value}, and the member says {said}. Its loss L sets that residual against the largest, D.</source>
        <translation>样本 {point} 的 {name} 为 {value}，该成员预测为 {said}。它的损失 L 把这个残差与最大的残差 D 相比。</translation>
    </message>
    <message>
        <source>Point {point}, whose {name} is {value}: {formula}</source>
        <translation>样本 {point} 的 {name} 为 {value}：{formula}</translation>
    </message>
    <message>
        <source>Point {tag}</source>
        <translation>样本 {tag}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Points are drawn at random with replacement: some twice, some never.</source>
        <translation>有放回地随机抽取样本：有的被重复抽中，有的从未被抽中。</translation>
    </message>
    <message>
        <source>Points in the member&apos;s sample</source>
        <translation>该成员采到的样本</translation>
    </message>
    <message>
        <source>Points left out of the member&apos;s sample</source>
        <translation>该成员未采到的样本</translation>
    </message>
    <message>
        <source>Points that the ensemble gets wrong</source>
        <translation>集成分错的样本</translation>
    </message>
    <message>
        <source>Points that the member gets wrong</source>
        <translation>该成员分错的样本</translation>
    </message>
    <message>
        <source>Points: {points}</source>
        <translation>样本：{points}</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>查准率</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>查准率与查全率</translation>
    </message>
    <message>
        <source>Precision is 0/0: no point is decided “{name}”.</source>
        <translation>查准率为 0/0：没有样本被判为“{name}”。</translation>
    </message>
    <message>
        <source>Precision is the share of the points decided positive that are. Recall is the share of the positive points that are found.</source>
        <translation>查准率是判为正类的样本中确属正类的比例。查全率是正类样本中被查出的比例。</translation>
    </message>
    <message>
        <source>Precision {precision} · recall {recall}</source>
        <translation>查准率 {precision} · 查全率 {recall}</translation>
    </message>
    <message>
        <source>Precision, recall, F1 and both curves measure this class against the rest.</source>
        <translation>查准率、查全率、F1 和两条曲线都以此类为正类，其余为反类。</translation>
    </message>
    <message>
        <source>Predict a table of new rows</source>
        <translation>预测表格中的新行</translation>
    </message>
    <message>
        <source>Predict a table of new rows…</source>
        <translation>预测表格中的新行…</translation>
    </message>
    <message>
        <source>Predict it as</source>
        <translation>预测为</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Predicted against true</source>
        <translation>预测值与真实值</translation>
    </message>
    <message>
        <source>Predicted {name}</source>
        <translation>预测的 {name}</translation>
    </message>
    <message>
        <source>Predicted {n} row, in {name}.|Predicted {n:,} rows, in {name}.</source>
        <translation>已预测 {n:,} 行，保存在 {name} 中。</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Press again to see the answer, for no mark.</source>
        <translation>再按一次可查看答案，但不得分。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Previous view</source>
        <translation>上一个视图</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Print a lesson as a worksheet, with its figures.</source>
        <translation>把课程连同插图打印成练习单。</translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>打印练习单</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>打印练习单…</translation>
    </message>
    <message>
        <source>Print it with solutions…</source>
        <translation>打印带解答的练习单…</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>Proanthocyanins</source>
        <translation>原花青素</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>过程</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Proline</source>
        <translation>脯氨酸</translation>
    </message>
    <message>
        <source>Put that feature on the canvas.</source>
        <translation>把该特征放到画布上。</translation>
    </message>
    <message>
        <source>Put the picture on the clipboard.</source>
        <translation>把图片复制到剪贴板。</translation>
    </message>
    <message>
        <source>Q statistic</source>
        <translation>Q 统计量</translation>
    </message>
    <message>
        <source>QDA</source>
        <translation>QDA</translation>
    </message>
    <message>
        <source>Qt could not be loaded ({error}). Reinstall it: pip install -U PySide6-Essentials</source>
        <translation>无法加载 Qt（{error}）。请重新安装：pip install -U PySide6-Essentials</translation>
    </message>
    <message>
        <source>Qt could not connect with {settings}.</source>
        <translation>Qt 无法连接到显示器（{settings}）。</translation>
    </message>
    <message>
        <source>Qt needs the system library {library}, which could not be loaded. On Debian or Ubuntu run: sudo apt install {packages}
On other systems, install the package that provides that file.</source>
        <translation>无法加载 Qt 所需的系统库 {library}。在 Debian 或 Ubuntu 上请运行：sudo apt install {packages}
在其他系统上，请安装提供该文件的软件包。</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis: one Gaussian a class, each with its own shape.</source>
        <translation>二次判别分析：每类一个高斯分布，形状各不相同。</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Quantile loss</source>
        <translation>分位数损失</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>RMSE {rmse}</source>
        <translation>RMSE {rmse}</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>ROC curve and AUC</source>
        <translation>ROC 曲线与 AUC</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Raining</source>
        <translation>下雨</translation>
    </message>
    <message>
        <source>Random forest, {n:,} tree|Random forest, {n:,} trees</source>
        <translation>随机森林，{n:,} 棵树</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>重新排序</translation>
    </message>
    <message>
        <source>Rarer rule</source>
        <translation>少用的策略</translation>
    </message>
    <message>
        <source>Read {number} as missing</source>
        <translation>把 {number} 当作缺失值</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>查全率</translation>
    </message>
    <message>
        <source>Recall is 0/0: none of these points is “{name}”.</source>
        <translation>查全率为 0/0：这些样本中没有“{name}”。</translation>
    </message>
    <message>
        <source>Record another screen for the answer</source>
        <translation>为答案另录一个画面</translation>
    </message>
    <message>
        <source>Record it again from the main window</source>
        <translation>从主窗口重新录制</translation>
    </message>
    <message>
        <source>Record the data, the method and the views as the main window shows them.</source>
        <translation>按主窗口当前的样子记录数据、方法和视图。</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>找回未保存的工作…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo {step}</source>
        <translation>重做 {step}</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>重新采样</translation>
    </message>
    <message>
        <source>Redrawing the training set: {number} of {size}</source>
        <translation>正在重新采样训练集：第 {number} 次，共 {size} 次</translation>
    </message>
    <message>
        <source>Redrawn training sets</source>
        <translation>重新抽取的训练集</translation>
    </message>
    <message>
        <source>Regions shown</source>
        <translation>显示的区域</translation>
    </message>
    <message>
        <source>Regularisation: 0 keeps each class&apos;s own shape, 1 makes them all round.</source>
        <translation>正则化：取 0 时各类保持自己的形状，取 1 时全部变为圆形。</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝预测</translation>
    </message>
    <message>
        <source>Rejected: {points}</source>
        <translation>拒绝预测：{points}</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>改标记</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove class</source>
        <translation>删除类别</translation>
    </message>
    <message>
        <source>Remove class and its points</source>
        <translation>删除类别及其样本</translation>
    </message>
    <message>
        <source>Remove the held-out copies</source>
        <translation>删除留出集中的重复样本</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
    <message>
        <source>Rename axis</source>
        <translation>重命名坐标轴</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>Rename horizontal axis</source>
        <translation>重命名横轴</translation>
    </message>
    <message>
        <source>Rename vertical axis</source>
        <translation>重命名纵轴</translation>
    </message>
    <message>
        <source>Repeated hold-out</source>
        <translation>多次留出</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace the changed file?</source>
        <translation>是否替换已更改的文件？</translation>
    </message>
    <message>
        <source>Replace the points with these. Undo brings the old ones back.</source>
        <translation>用这些样本替换现有样本。撤销即可还原。</translation>
    </message>
    <message>
        <source>Reset threshold</source>
        <translation>重置阈值</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Residual of {name}</source>
        <translation>{name} 的残差</translation>
    </message>
    <message>
        <source>Residual r = {name} − F</source>
        <translation>残差 r = {name} − F</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Residuals of {name}, up to ±{most}. Orange is predicted too low, and blue too high.</source>
        <translation>{name} 的残差，最大为 ±{most}。橙色表示预测偏低，蓝色表示预测偏高。</translation>
    </message>
    <message>
        <source>Residuals, up to ±{most}. In the colour of “{name}”, its probability is too low.</source>
        <translation>残差，最大为 ±{most}。呈“{name}”的颜色表示该类的概率偏低。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore unsaved work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Restore unsaved work?</source>
        <translation>是否恢复未保存的工作？</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
    <message>
        <source>Round {number} has a leaf value beyond {most:g}, so it is left out and boosting stops. A lower learning rate keeps the steps in range.</source>
        <translation>第 {number} 轮有叶结点的值超过 {most:g}，因此舍弃这一轮并停止提升。降低学习率可使步长保持在范围内。</translation>
    </message>
    <message>
        <source>Round {number} has a mean loss of {error:.3f}, which is not below ½, so boosting stops. A more flexible learner may go further.</source>
        <translation>第 {number} 轮的平均损失为 {error:.3f}，不低于 ½，因此提升停止。更灵活的学习器也许能走得更远。</translation>
    </message>
    <message>
        <source>Round {number} is no better than chance (ε = {error:.3f}, and guessing gives {chance:.3f}), so it is left out and boosting stops. A more flexible learner may go further.</source>
        <translation>第 {number} 轮不比随机猜测好（ε = {error:.3f}，随机猜测为 {chance:.3f}），因此被舍弃，提升到此结束。换用更灵活的基学习器或许能继续。</translation>
    </message>
    <message>
        <source>Round {number} makes no mistake (ε = 0), so its α is infinite: it decides alone and boosting stops.</source>
        <translation>第 {number} 轮没有分错任何样本（ε = 0），因此 α 为无穷大：由它单独决策，提升到此结束。</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Rounds to compare</source>
        <translation>要比较的轮次</translation>
    </message>
    <message>
        <source>Rounds {first:,} to {last:,} are within one standard error of it.</source>
        <translation>第 {first:,} 至 {last:,} 轮与它相差不超过一个标准误。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Row in file</source>
        <translation>文件行号</translation>
    </message>
    <message>
        <source>Row name</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>Row {rows} is left out: it is neither data nor the column names.|Rows {rows} are left out: they are neither data nor the column names.</source>
        <translation>已略去第 {rows} 行：既不是数据，也不是列名。</translation>
    </message>
    <message>
        <source>Row {row} has an unmatched quotation mark or an overlong cell.</source>
        <translation>第 {row} 行有不成对的引号或过长的单元格。</translation>
    </message>
    <message>
        <source>Row {row} has {n} value, but the table has {width} columns.|Row {row} has {n} values, but the table has {width} columns.</source>
        <translation>第 {row} 行有 {n} 个值，但表格有 {width} 列。</translation>
    </message>
    <message>
        <source>Row {row} has {value} in column “{name}”, but values must be finite and no larger than {limit:g}.</source>
        <translation>第 {row} 行“{name}”列的值为 {value}，但数值必须有限且不超过 {limit:g}。</translation>
    </message>
    <message>
        <source>Rows are true classes and columns decided ones. Click to select points.</source>
        <translation>行是真实类别，列是预测类别。单击可选中相应的样本。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>结合策略</translation>
    </message>
    <message>
        <source>Rule: {rule}</source>
        <translation>结合策略：{rule}</translation>
    </message>
    <message>
        <source>Run back</source>
        <translation>向后运行</translation>
    </message>
    <message>
        <source>Run forward</source>
        <translation>向前运行</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>运行至</translation>
    </message>
    <message>
        <source>SVG and PDF keep lines, markers and text as shapes.</source>
        <translation>SVG 和 PDF 以矢量形式保存线条、标记和文字。</translation>
    </message>
    <message>
        <source>SVG, to edit</source>
        <translation>SVG，便于编辑</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>支持向量机</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>采样集</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>采样量</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样集</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a worksheet as PDF.</source>
        <translation>把练习单保存为 PDF。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save it, and go on.</source>
        <translation>保存后继续。</translation>
    </message>
    <message>
        <source>Save my answers…</source>
        <translation>保存我的答案…</translation>
    </message>
    <message>
        <source>Save nothing.</source>
        <translation>不保存任何内容。</translation>
    </message>
    <message>
        <source>Save over the file, and lose its changes.</source>
        <translation>覆盖该文件，并丢失其中的更改。</translation>
    </message>
    <message>
        <source>Save the exercise as one lesson file, with its data.</source>
        <translation>把练习连同数据保存为一个课程文件。</translation>
    </message>
    <message>
        <source>Save the exercise as…</source>
        <translation>练习另存为…</translation>
    </message>
    <message>
        <source>Save the experiment first: the script loads the model from that file.</source>
        <translation>请先保存实验：脚本要从该文件加载模型。</translation>
    </message>
    <message>
        <source>Save the points, the settings and the view as one .ensemble file.</source>
        <translation>把样本、设置和视图保存为一个 .ensemble 文件。</translation>
    </message>
    <message>
        <source>Save the rest</source>
        <translation>保存其余内容</translation>
    </message>
    <message>
        <source>Save without the model?</source>
        <translation>不含模型保存吗？</translation>
    </message>
    <message>
        <source>Save your answers and your score as a table, to hand in.</source>
        <translation>把你的答案和得分保存为表格，以便上交。</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>要保存你的工作吗？</translation>
    </message>
    <message>
        <source>Save “{name}”</source>
        <translation>保存“{name}”</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>正在保存 {name}…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score of “{name}”</source>
        <translation>“{name}”的得分</translation>
    </message>
    <message>
        <source>Score on</source>
        <translation>评估对象</translation>
    </message>
    <message>
        <source>Score without them, and keep the copies of a point on one side of the split.</source>
        <translation>请去掉它们再评估，并让重复的样本都位于划分的同一侧。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>Scores for the positive class</source>
        <translation>正类得分的分布</translation>
    </message>
    <message>
        <source>Scores over the seeds</source>
        <translation>各随机种子下的成绩</translation>
    </message>
    <message>
        <source>Scoring every cut</source>
        <translation>正在评估每个划分</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>See how the selected point comes to be decided so.</source>
        <translation>查看所选样本为何被这样判定。</translation>
    </message>
    <message>
        <source>See more in that view.</source>
        <translation>在该视图中查看详情。</translation>
    </message>
    <message>
        <source>See the step&apos;s screen in the main window, or record it again.</source>
        <translation>在主窗口中查看这一步的画面，或重新录制。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>子群</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>子群</translation>
    </message>
    <message>
        <source>Select a point on the canvas first.</source>
        <translation>请先在画布上选择一个样本。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select points to follow them through the rounds.</source>
        <translation>选择样本，即可跟踪它们在各轮中的变化。</translation>
    </message>
    <message>
        <source>Select the next mistake</source>
        <translation>选择下一个分错的样本</translation>
    </message>
    <message>
        <source>Select the next point</source>
        <translation>选择下一个样本</translation>
    </message>
    <message>
        <source>Select the previous point</source>
        <translation>选择上一个样本</translation>
    </message>
    <message>
        <source>Select these points, and list them.</source>
        <translation>选中并列出这些样本。</translation>
    </message>
    <message>
        <source>Selected points</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>Sepal length (cm)</source>
        <translation>花萼长度（cm）</translation>
    </message>
    <message>
        <source>Sepal width (cm)</source>
        <translation>花萼宽度（cm）</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Set up the main window, and add its screen as a step.</source>
        <translation>先布置好主窗口，再把它的画面添加为一步。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settings column</source>
        <translation>设置栏</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Share of class</source>
        <translation>类内占比</translation>
    </message>
    <message>
        <source>Share of points</source>
        <translation>样本占比</translation>
    </message>
    <message>
        <source>Share positive</source>
        <translation>正例比例</translation>
    </message>
    <message>
        <source>Sharing the score among the features</source>
        <translation>正在把得分分摊到各特征</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Short guided tours, with questions.</source>
        <translation>带有提问的简短导览。</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Show a step</source>
        <translation>显示步骤</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show every node, without words. Click one to read it.</source>
        <translation>显示所有结点，不带文字。单击一个结点即可阅读。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示它</translation>
    </message>
    <message>
        <source>Show it in the main window</source>
        <translation>在主窗口中显示</translation>
    </message>
    <message>
        <source>Show or fold away the members&apos; thumbnails.</source>
        <translation>显示或收起成员的缩略图。</translation>
    </message>
    <message>
        <source>Show or fold away the settings of the method and the data.</source>
        <translation>显示或收起方法与数据的设置。</translation>
    </message>
    <message>
        <source>Show or hide further settings.</source>
        <translation>显示或隐藏更多设置。</translation>
    </message>
    <message>
        <source>Show or hide “{name}”, here and in exported figures.</source>
        <translation>在画布和导出的图中显示或隐藏“{name}”。</translation>
    </message>
    <message>
        <source>Show or put away the controls that this step does not use.</source>
        <translation>显示或收起这一步用不到的控件。</translation>
    </message>
    <message>
        <source>Show or put away the lesson&apos;s text.</source>
        <translation>显示或收起课程的文字。</translation>
    </message>
    <message>
        <source>Show the answer&apos;s screen</source>
        <translation>显示答案的画面</translation>
    </message>
    <message>
        <source>Show the answer.</source>
        <translation>显示答案。</translation>
    </message>
    <message>
        <source>Show the ensemble at that size.</source>
        <translation>显示该规模的集成。</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>Show the table with every note.</source>
        <translation>显示表格及全部说明。</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>打乱后</translation>
    </message>
    <message>
        <source>Shuffled is the cross-validated AUC lost without it.</source>
        <translation>“打乱后”是失去该特征时交叉验证 AUC 的降幅。</translation>
    </message>
    <message>
        <source>Shuffled is the held-out AUC lost without it.</source>
        <translation>“打乱后”是失去该特征时留出集 AUC 的降幅。</translation>
    </message>
    <message>
        <source>Shuffled is the rise in the cross-validated RMSE of {name} without it.</source>
        <translation>“打乱后”是失去该特征时 {name} 的交叉验证 RMSE 的增幅。</translation>
    </message>
    <message>
        <source>Shuffled is the rise in the held-out RMSE of {name} without it.</source>
        <translation>“打乱后”是失去该特征时 {name} 的留出集 RMSE 的增幅。</translation>
    </message>
    <message>
        <source>Shuffling each feature</source>
        <translation>正在打乱各个特征</translation>
    </message>
    <message>
        <source>Shuffling “{name}” costs most, though the trees gain most from “{other}”.</source>
        <translation>打乱“{name}”损失最大，但树从“{other}”获得的增益最多。</translation>
    </message>
    <message>
        <source>Shuffling “{name}” costs most.</source>
        <translation>打乱“{name}”的代价最大。</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>采样量</translation>
    </message>
    <message>
        <source>Sleep (hours)</source>
        <translation>睡眠（小时）</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Small trees are added in turn, each fitted to the residuals that are left.</source>
        <translation>依次加入小树，每棵都拟合剩下的残差。</translation>
    </message>
    <message>
        <source>Small trees are added in turn, each fitted to what the others still get wrong.</source>
        <translation>依次加入小树，每棵都拟合其他树仍未弥补的误差。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>当前预测</translation>
    </message>
    <message>
        <source>Soft vote</source>
        <translation>软投票</translation>
    </message>
    <message>
        <source>Soft vote: the weighted average of the probabilities.</source>
        <translation>软投票：对各成员的概率加权平均。</translation>
    </message>
    <message>
        <source>Softens or sharpens each member&apos;s probabilities to match how often it is right, so that unlike learners can be compared.</source>
        <translation>调整各成员输出的概率，使之与实际的正确率相符，从而让不同类型的学习器可以相互比较。</translation>
    </message>
    <message>
        <source>Solo the current member</source>
        <translation>只用当前成员</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>平方</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>Stacking</translation>
    </message>
    <message>
        <source>Stacking, calibration and validation weights learn from every training label, so no point is out of bag: score on k-fold.</source>
        <translation>Stacking、校准和验证权重都用到了所有训练样本的标记，因此没有包外样本：请改用 k 折评估。</translation>
    </message>
    <message>
        <source>Stacking: logistic regression on out-of-fold probabilities learns whom to trust.</source>
        <translation>Stacking：在折外概率上训练对数几率回归，学习该信任哪些成员。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>Start another exercise</source>
        <translation>新建练习</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍然开始</translation>
    </message>
    <message>
        <source>Steadies the order of the categories. Those with fewer points stay together.</source>
        <translation>使各取值的排序更稳定。样本数少于此值的取值归在一起。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step by phases</source>
        <translation>按阶段步进</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step function</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>Step {number} of the lesson is damaged at “{key}”: {detail}.</source>
        <translation>课程第 {number} 步的“{key}”有误：{detail}。</translation>
    </message>
    <message>
        <source>Step {number} will go, with its screen and its text.</source>
        <translation>第 {number} 步将连同其画面和文字一起删除。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop at round {round:,}</source>
        <translation>在第 {round:,} 轮停止</translation>
    </message>
    <message>
        <source>Stop at round {round}</source>
        <translation>在第 {round} 轮停止</translation>
    </message>
    <message>
        <source>Stop this work.</source>
        <translation>停止当前计算。</translation>
    </message>
    <message>
        <source>Stop, and keep what is drawn.</source>
        <translation>停止，并保留已绘制的部分。</translation>
    </message>
    <message>
        <source>Stop, and write nothing.</source>
        <translation>停止导出，不写入文件。</translation>
    </message>
    <message>
        <source>Stopped at: {member}.</source>
        <translation>已停在：{member}。</translation>
    </message>
    <message>
        <source>Stronger colour is drawn more often, up to {most:.0f} times.</source>
        <translation>颜色越浓被抽中的次数越多，最多 {most:.0f} 次。</translation>
    </message>
    <message>
        <source>Stronger colour is heavier, up to {share} of all weight.</source>
        <translation>颜色越浓权重越大，最高占总权重的 {share}。</translation>
    </message>
    <message>
        <source>Stump</source>
        <translation>决策树桩</translation>
    </message>
    <message>
        <source>Subsample</source>
        <translation>子采样</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议类别</translation>
    </message>
    <message>
        <source>Sum of the trees</source>
        <translation>各棵树之和</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Suspect labels</source>
        <translation>可疑标记</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>可疑度</translation>
    </message>
    <message>
        <source>Suspicion is no probability.</source>
        <translation>可疑度不是概率。</translation>
    </message>
    <message>
        <source>Swap the classes</source>
        <translation>对调类别</translation>
    </message>
    <message>
        <source>Swapped</source>
        <translation>对调后</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Sweep: fit {number:,} of {size:,}</source>
        <translation>参数扫描：第 {number:,} 次训练，共 {size:,} 次</translation>
    </message>
    <message>
        <source>Switch to our nearest method, with the model&apos;s settings as far as they are known.</source>
        <translation>切换到最接近的内置方法，并尽量沿用该模型的设置。</translation>
    </message>
    <message>
        <source>Switch to {method}</source>
        <translation>切换到 {method}</translation>
    </message>
    <message>
        <source>Systolic (mmHg)</source>
        <translation>收缩压（mmHg）</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>Table of points</source>
        <translation>样本表格</translation>
    </message>
    <message>
        <source>Tables and experiments ({ends})</source>
        <translation>表格和实验 ({ends})</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>学习课程</translation>
    </message>
    <message>
        <source>Take the exercise from this step, as a student would.</source>
        <translation>从这一步开始，像学生一样做练习。</translation>
    </message>
    <message>
        <source>Ten points on a line</source>
        <translation>直线上的十个点</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>That failed ({cause}). Your work is unchanged.</source>
        <translation>操作失败（{cause}）。你的工作未受影响。</translation>
    </message>
    <message>
        <source>That is all of them, so more may help.</source>
        <translation>这已是全部成员，再增加也许还有帮助。</translation>
    </message>
    <message>
        <source>That is more than now, which on few points can be chance.</source>
        <translation>这比现在更高；样本较少时，这可能只是偶然。</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>判断正确。</translation>
    </message>
    <message>
        <source>That is the end of “{title}”.</source>
        <translation>“{title}”到此结束。</translation>
    </message>
    <message>
        <source>That makes {count:,} bytes, and the limit is {limit:,}.</source>
        <translation>这样共有 {count:,} 字节，而上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>That makes {count:,} classes, and the limit is {limit:,}.</source>
        <translation>这样共有 {count:,} 个类别，而上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>That makes {count:,} columns, and the limit is {limit:,}.</source>
        <translation>这样共有 {count:,} 列，而上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>That makes {count:,} members, and the limit is {limit:,}.</source>
        <translation>这样共有 {count:,} 个成员，而上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>That makes {count:,} points × members, and the limit is {limit:,}.</source>
        <translation>这样样本数 × 成员数为 {count:,}，而上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>That makes {count:,} points, and the limit is {limit:,}.</source>
        <translation>这样共有 {count:,} 个样本，而上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>That never happens in this ensemble.</source>
        <translation>在此集成中不会出现这种情况。</translation>
    </message>
    <message>
        <source>That table has over {most:,} cells: too many to copy.</source>
        <translation>该表格超过 {most:,} 个单元格，太大而无法复制。</translation>
    </message>
    <message>
        <source>The MATLAB file holds no matrix of numbers.</source>
        <translation>MATLAB 文件中没有数值矩阵。</translation>
    </message>
    <message>
        <source>The MATLAB file is cut short or damaged.</source>
        <translation>MATLAB 文件不完整或已损坏。</translation>
    </message>
    <message>
        <source>The Parquet file is cut short or damaged.</source>
        <translation>Parquet 文件不完整或已损坏。</translation>
    </message>
    <message>
        <source>The SVM&apos;s probabilities are calibrated here, and are a softmax of distances in the window.</source>
        <translation>这里 SVM 的概率经过校准，窗口中则是距离的 softmax。</translation>
    </message>
    <message>
        <source>The answer must be a number or some points.</source>
        <translation>答案必须是一个数或若干样本。</translation>
    </message>
    <message>
        <source>The answer: {answer}</source>
        <translation>答案：{answer}</translation>
    </message>
    <message>
        <source>The average member is right {each} of the time {where}. If members were independent, a vote of {members:,} would reach {predicted}. This one reaches {actual}.</source>
        <translation>成员{where}的平均准确率为 {each}。若相互独立，{members:,} 个成员投票可达 {predicted}；实际为 {actual}。</translation>
    </message>
    <message>
        <source>The axis needs a name.</source>
        <translation>坐标轴名称不能为空。</translation>
    </message>
    <message>
        <source>The background is the model&apos;s decision for {share} of the points.</source>
        <translation>在 {share} 的样本处，背景就是模型对它的判定。</translation>
    </message>
    <message>
        <source>The best cut asks whether {rule}.</source>
        <translation>最优划分判断是否 {rule}。</translation>
    </message>
    <message>
        <source>The best cut lies on another feature, “{name}”.</source>
        <translation>最优划分在另一个特征“{name}”上。</translation>
    </message>
    <message>
        <source>The best round is {round:,}.</source>
        <translation>最佳轮次是第 {round:,} 轮。</translation>
    </message>
    <message>
        <source>The canvas alone</source>
        <translation>仅显示画布</translation>
    </message>
    <message>
        <source>The canvas&apos;s regions or curve, and the thumbnails.</source>
        <translation>画布上的决策区域或曲线，以及缩略图。</translation>
    </message>
    <message>
        <source>The chart that is enlarged or has the focus, or else the open view.</source>
        <translation>已放大或获得焦点的图表，否则为当前打开的视图。</translation>
    </message>
    <message>
        <source>The class needs a name.</source>
        <translation>类别名称不能为空。</translation>
    </message>
    <message>
        <source>The colour shows what {member} changes.</source>
        <translation>颜色表示{member}带来的变化。</translation>
    </message>
    <message>
        <source>The column that holds each point&apos;s class, or the number to predict.</source>
        <translation>存放每个样本的类别或待预测数值的列。</translation>
    </message>
    <message>
        <source>The compressed file is cut short, damaged or locked.</source>
        <translation>压缩文件不完整、已损坏或已加密。</translation>
    </message>
    <message>
        <source>The cost of deciding each column&apos;s class, for a point of each row&apos;s class.</source>
        <translation>把各行类别的样本判为各列类别的代价。</translation>
    </message>
    <message>
        <source>The current member</source>
        <translation>当前成员</translation>
    </message>
    <message>
        <source>The data alone</source>
        <translation>仅数据</translation>
    </message>
    <message>
        <source>The data takes more than {limit} MB once unpacked, which is the limit for a file.</source>
        <translation>数据解压后超过了单个文件 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The decision at the probe</source>
        <translation>探针处的判定</translation>
    </message>
    <message>
        <source>The dotted line is one voter&apos;s accuracy.</source>
        <translation>虚线是单个投票者的准确率。</translation>
    </message>
    <message>
        <source>The earlier model is pinned, and Compare sets them side by side.</source>
        <translation>先前的模型已固定，“比较”视图会把两者并排显示。</translation>
    </message>
    <message>
        <source>The ensemble</source>
        <translation>集成</translation>
    </message>
    <message>
        <source>The ensemble decides “{name}”.</source>
        <translation>集成判为“{name}”。</translation>
    </message>
    <message>
        <source>The ensemble declines to decide.</source>
        <translation>集成拒绝预测。</translation>
    </message>
    <message>
        <source>The ensemble growing, as a GIF.</source>
        <translation>把集成逐步增长的过程导出为 GIF。</translation>
    </message>
    <message>
        <source>The ensemble is wrong on {wrong:,} of {points}.</source>
        <translation>集成在 {points}中分错了 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>The ensemble predicts {result}.</source>
        <translation>集成预测 {result}。</translation>
    </message>
    <message>
        <source>The ensemble&apos;s bias</source>
        <translation>集成的偏差</translation>
    </message>
    <message>
        <source>The ensemble&apos;s bias²</source>
        <translation>集成的偏差²</translation>
    </message>
    <message>
        <source>The ensemble&apos;s variance</source>
        <translation>集成的方差</translation>
    </message>
    <message>
        <source>The entries are: {names}.</source>
        <translation>可选的条目有：{names}。</translation>
    </message>
    <message>
        <source>The error is {seen} on them, and {unseen} on the others.</source>
        <translation>在它们上的误差为 {seen}，在其余样本上为 {unseen}。</translation>
    </message>
    <message>
        <source>The exercise is kept.</source>
        <translation>练习仍会保留。</translation>
    </message>
    <message>
        <source>The exercise&apos;s title</source>
        <translation>练习的标题</translation>
    </message>
    <message>
        <source>The experiment file is cut short, or is not JSON.</source>
        <translation>实验文件不完整，或者不是 JSON 格式。</translation>
    </message>
    <message>
        <source>The experiment file is damaged: {detail}.</source>
        <translation>实验文件已损坏：{detail}。</translation>
    </message>
    <message>
        <source>The experiment file is damaged: “{key}” is not valid.</source>
        <translation>实验文件已损坏：“{key}”无效。</translation>
    </message>
    <message>
        <source>The family of shapes that it can draw.</source>
        <translation>决定它能画出哪一类形状。</translation>
    </message>
    <message>
        <source>The fewest distinct points a leaf may hold. Larger leaves give a smoother fit.</source>
        <translation>叶结点至少包含的不同样本数。叶结点越大，拟合越平滑。</translation>
    </message>
    <message>
        <source>The fewest neighbours drawn.</source>
        <translation>可抽取的最小近邻数。</translation>
    </message>
    <message>
        <source>The fewest points that a split may put in a group of categories.</source>
        <translation>划分时，一组取值至少要包含的样本数。</translation>
    </message>
    <message>
        <source>The figure of the live model that is the right answer.</source>
        <translation>作为正确答案的模型实时数值。</translation>
    </message>
    <message>
        <source>The file has format version {found}, and this Ensemble GUI reads up to version {known}: install a newer one.</source>
        <translation>文件的格式版本为 {found}，而当前的 Ensemble GUI 最高只能读取版本 {known}，请安装新版本。</translation>
    </message>
    <message>
        <source>The file is a dump, which is only for reading by eye. Write the model with save_model, and open that file.</source>
        <translation>该文件是转储，只供人阅读。请用 save_model 写出模型，再打开那个文件。</translation>
    </message>
    <message>
        <source>The file is a tar archive: unpack it, and open the table.</source>
        <translation>这是 TAR 归档文件；请先解压，再打开其中的表格。</translation>
    </message>
    <message>
        <source>The file is binary, and not a table in any format that can be read.</source>
        <translation>这是二进制文件，不属于任何可读取的表格格式。</translation>
    </message>
    <message>
        <source>The file is cut short, damaged or not text in {name}.</source>
        <translation>文件不完整、已损坏，或者不是 {name} 编码的文本。</translation>
    </message>
    <message>
        <source>The file is cut short, damaged, locked, too large, or not a workbook.</source>
        <translation>文件不完整、已损坏、已加密、过大，或者不是工作簿。</translation>
    </message>
    <message>
        <source>The file is cut short: it ends partway through row {row}.</source>
        <translation>文件不完整：在第 {row} 行中途结束。</translation>
    </message>
    <message>
        <source>The file is cut short: no @data follows line {line}.</source>
        <translation>文件不完整：第 {line} 行之后没有“@data”。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is neither an XGBoost model (JSON or UBJ) nor a LightGBM model (text).</source>
        <translation>该文件既不是 XGBoost 模型（JSON 或 UBJ），也不是 LightGBM 模型（文本）。</translation>
    </message>
    <message>
        <source>The file is not a workbook, so it has no sheet to choose.</source>
        <translation>该文件不是工作簿，没有工作表可选。</translation>
    </message>
    <message>
        <source>The file is not an Ensemble GUI experiment.</source>
        <translation>该文件不是 Ensemble GUI 的实验文件。</translation>
    </message>
    <message>
        <source>The file marks column “{name}” as not a feature.</source>
        <translation>文件注明“{name}”列不是特征。</translation>
    </message>
    <message>
        <source>The file seems cut short at “{word}” in row {row}; if it is whole, end that row with a line break.</source>
        <translation>文件似乎在第 {row} 行的“{word}”处被截断；如果文件是完整的，请在该行末尾加上换行。</translation>
    </message>
    <message>
        <source>The file will keep the points, and the settings of the nearest method of ours.</source>
        <translation>文件将保留样本，以及最接近的内置方法的设置。</translation>
    </message>
    <message>
        <source>The findings, scores and figures as one page, for someone without the app.</source>
        <translation>把发现、成绩和图表汇成一页，供没有本应用的人查看。</translation>
    </message>
    <message>
        <source>The first rows, as they were understood.</source>
        <translation>前几行的解析结果。</translation>
    </message>
    <message>
        <source>The fit ran out of memory. Your data is safe: try fewer members.</source>
        <translation>训练时内存不足。数据没有丢失：请减少成员数再试。</translation>
    </message>
    <message>
        <source>The fit was cancelled.</source>
        <translation>训练已取消。</translation>
    </message>
    <message>
        <source>The fitting process stopped unexpectedly, perhaps out of memory. Your data is safe.</source>
        <translation>训练进程意外终止，可能是内存不足。你的数据未受影响。</translation>
    </message>
    <message>
        <source>The formula “{formula}” closes a brace that is not open.</source>
        <translation>公式“{formula}”中有多余的右花括号。</translation>
    </message>
    <message>
        <source>The formula “{formula}” ends too soon.</source>
        <translation>公式“{formula}”不完整。</translation>
    </message>
    <message>
        <source>The formula “{formula}” has the unknown command {name}.</source>
        <translation>公式“{formula}”中有未知的命令 {name}。</translation>
    </message>
    <message>
        <source>The formula “{formula}” is nested too deeply.</source>
        <translation>公式“{formula}”嵌套过深。</translation>
    </message>
    <message>
        <source>The greatest C drawn.</source>
        <translation>可抽取的最大 C。</translation>
    </message>
    <message>
        <source>The greatest depth drawn.</source>
        <translation>可抽取的最大深度。</translation>
    </message>
    <message>
        <source>The greatest value to try.</source>
        <translation>要尝试的最大值。</translation>
    </message>
    <message>
        <source>The hardest point</source>
        <translation>最难的样本</translation>
    </message>
    <message>
        <source>The held-out labels {names} look swapped: in another order, the error would fall from {now} to {then}.</source>
        <translation>留出样本的标记{names}似乎被对调了：换一种顺序，错误率会从 {now} 降到 {then}。</translation>
    </message>
    <message>
        <source>The iris data is Anderson&apos;s and Fisher&apos;s; the wine data is Forina and others&apos;.</source>
        <translation>鸢尾花数据来自 Anderson 和 Fisher；葡萄酒数据来自 Forina 等人。</translation>
    </message>
    <message>
        <source>The k nearest training points vote.</source>
        <translation>由最近的 k 个训练样本投票。</translation>
    </message>
    <message>
        <source>The kind of ensemble.</source>
        <translation>集成的种类。</translation>
    </message>
    <message>
        <source>The kind of learner fitted in every round. Weak ones boost best.</source>
        <translation>每一轮训练的学习器类型。弱学习器的提升效果最好。</translation>
    </message>
    <message>
        <source>The kind of learner fitted to each sample. Unstable ones gain most.</source>
        <translation>在每个采样集上训练的学习器类型。不稳定的学习器获益最大。</translation>
    </message>
    <message>
        <source>The kind of learner that is fitted.</source>
        <translation>要训练的学习器的种类。</translation>
    </message>
    <message>
        <source>The label is column “{name}”.</source>
        <translation>标记列为“{name}”。</translation>
    </message>
    <message>
        <source>The label is unclear, so choose its column; likely: {names}.</source>
        <translation>无法确定标记列，请手动选择；可能是：{names}。</translation>
    </message>
    <message>
        <source>The label “{label}” is not among the classes.</source>
        <translation>标记“{label}”不属于任何已知类别。</translation>
    </message>
    <message>
        <source>The label “{spelling}” is read as “{name}”.</source>
        <translation>标记“{spelling}”按“{name}”读入。</translation>
    </message>
    <message>
        <source>The labels have not been checked as they now are.</source>
        <translation>现在的标记尚未核查。</translation>
    </message>
    <message>
        <source>The last column, “{name}”, has {count:,} classes, and the limit is {limit}. Merge some of them, or choose another label column.</source>
        <translation>最后一列“{name}”有 {count:,} 个类别，而上限为 {limit}。请合并一些类别，或另选标记列。</translation>
    </message>
    <message>
        <source>The latest work opens on top of the rest, which Undo brings back.</source>
        <translation>现在显示最近的一项工作，撤销即可回到其余各项。</translation>
    </message>
    <message>
        <source>The learners whose answers are combined.</source>
        <translation>参与结合的基学习器。</translation>
    </message>
    <message>
        <source>The least C drawn.</source>
        <translation>可抽取的最小 C。</translation>
    </message>
    <message>
        <source>The least depth drawn.</source>
        <translation>可抽取的最小深度。</translation>
    </message>
    <message>
        <source>The least sum of hessians that a leaf may hold.</source>
        <translation>叶结点中二阶导数之和的下限。</translation>
    </message>
    <message>
        <source>The least value to try.</source>
        <translation>要尝试的最小值。</translation>
    </message>
    <message>
        <source>The lesson is damaged at “{key}”: {detail}.</source>
        <translation>课程文件的“{key}”有误：{detail}。</translation>
    </message>
    <message>
        <source>The lesson is not TOML in UTF-8: {detail}.</source>
        <translation>课程文件不是 UTF-8 编码的 TOML：{detail}。</translation>
    </message>
    <message>
        <source>The lesson’s file has gone or changed, but its answers can be saved.</source>
        <translation>课程文件已不存在或已更改，但答案仍可保存。</translation>
    </message>
    <message>
        <source>The library averages the members&apos; probabilities, whatever the rule.</source>
        <translation>无论选择何种规则，该库都对各成员的概率取平均。</translation>
    </message>
    <message>
        <source>The library cannot boost this base learner, so naive Bayes stands in for it.</source>
        <translation>该库无法提升这种基学习器，因此用朴素贝叶斯代替。</translation>
    </message>
    <message>
        <source>The library draws its own random samples, even from the same seed.</source>
        <translation>即使种子相同，该库抽取的随机样本也不同。</translation>
    </message>
    <message>
        <source>The library has no match for your choice of: {names}.</source>
        <translation>该库没有与你的以下设置对应的选项：{names}。</translation>
    </message>
    <message>
        <source>The library interpolates in its own way.</source>
        <translation>该库按自己的方式插值。</translation>
    </message>
    <message>
        <source>The library refuses these points: {cause}.</source>
        <translation>该库不接受这些样本：{cause}。</translation>
    </message>
    <message>
        <source>The library takes the members&apos; mean, whatever the rule.</source>
        <translation>无论采用哪种规则，该库都取各成员的均值。</translation>
    </message>
    <message>
        <source>The library&apos;s Huber loss has a fixed δ, and the window&apos;s follows the residuals.</source>
        <translation>该库的 Huber 损失使用固定的 δ，而窗口中的 δ 随残差变化。</translation>
    </message>
    <message>
        <source>The library&apos;s probabilities are a softmax of the vote, which changes AUC and AP.</source>
        <translation>该库的概率是投票结果的 softmax，这会改变 AUC 和 AP。</translation>
    </message>
    <message>
        <source>The library&apos;s stump has the least Gini impurity, and the window&apos;s has the least error.</source>
        <translation>该库的决策树桩使基尼指数最小，窗口中的则使错误率最小。</translation>
    </message>
    <message>
        <source>The libsvm file is cut short or damaged.</source>
        <translation>libsvm 文件不完整或已损坏。</translation>
    </message>
    <message>
        <source>The likeliest wrong labels, held out or not:</source>
        <translation>最可能有误的标记（含留出样本）：</translation>
    </message>
    <message>
        <source>The likeliest wrong labels, with their rows, ids and suggested classes.</source>
        <translation>最可能有误的标记，及其行号、编号和建议类别。</translation>
    </message>
    <message>
        <source>The lone learner</source>
        <translation>单个学习器</translation>
    </message>
    <message>
        <source>The lone learner&apos;s bias</source>
        <translation>单个学习器的偏差</translation>
    </message>
    <message>
        <source>The lone learner&apos;s bias²</source>
        <translation>单个学习器的偏差²</translation>
    </message>
    <message>
        <source>The lone learner&apos;s variance</source>
        <translation>单个学习器的方差</translation>
    </message>
    <message>
        <source>The loss of each point</source>
        <translation>每个样本的损失</translation>
    </message>
    <message>
        <source>The mean of the k nearest training points.</source>
        <translation>取最近的 k 个训练样本的平均值。</translation>
    </message>
    <message>
        <source>The mean over pairs of members, {where}.</source>
        <translation>各对成员{where}的均值。</translation>
    </message>
    <message>
        <source>The mean score or prediction, were every training point to have this value. Drag to move the probe, and the slice with it.</source>
        <translation>假如每个训练样本都取这个值时的平均得分或平均预测值。拖动可移动探针，切片随之移动。</translation>
    </message>
    <message>
        <source>The measure of mixed classes that each split reduces.</source>
        <translation>衡量类别混杂程度的指标，每次划分都使它减小。</translation>
    </message>
    <message>
        <source>The member always says “{name}”.</source>
        <translation>该成员总是判为“{name}”。</translation>
    </message>
    <message>
        <source>The member finds no cut worth making.</source>
        <translation>该成员找不到值得进行的划分。</translation>
    </message>
    <message>
        <source>The member is fitted by: {learner}.</source>
        <translation>该成员为：{learner}。</translation>
    </message>
    <message>
        <source>The member took the best.</source>
        <translation>该成员取的正是最优划分。</translation>
    </message>
    <message>
        <source>The member&apos;s error ε</source>
        <translation>该成员的错误率 ε</translation>
    </message>
    <message>
        <source>The member&apos;s posterior at the probe</source>
        <translation>该成员在探针处的后验概率</translation>
    </message>
    <message>
        <source>The member&apos;s vote at the probe</source>
        <translation>该成员在探针处的投票</translation>
    </message>
    <message>
        <source>The member&apos;s weight α</source>
        <translation>该成员的权重 α</translation>
    </message>
    <message>
        <source>The members disagree on {some:,} of {all:,} points.</source>
        <translation>成员在 {all:,} 个样本中的 {some:,} 个上有分歧。</translation>
    </message>
    <message>
        <source>The members hardly differ: two of them disagree on {share} of the points, on average, so combining them gains little.</source>
        <translation>各成员几乎没有差异：任意两个平均只在 {share} 的样本上意见不一，因此集成的收益很小。</translation>
    </message>
    <message>
        <source>The members&apos; correlation</source>
        <translation>成员之间的相关系数</translation>
    </message>
    <message>
        <source>The members&apos; mean accuracy</source>
        <translation>成员的平均准确率</translation>
    </message>
    <message>
        <source>The method is the same, but rounding and ties, such as between equally good splits, may fall the other way.</source>
        <translation>方法相同，但舍入和平局（例如两个同样好的划分）的结果可能不同。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The model file is damaged or cut short.</source>
        <translation>模型文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>The model has categories for {wanted} columns, but {found} of its columns hold words here.</source>
        <translation>模型有 {wanted} 列带类别取值，但这里有 {found} 列是文字。</translation>
    </message>
    <message>
        <source>The model has {count} classes.</source>
        <translation>该模型有 {count} 个类别。</translation>
    </message>
    <message>
        <source>The model has {wanted} classes, and the labels have {found}.</source>
        <translation>模型有 {wanted} 个类别，而标记有 {found} 个。</translation>
    </message>
    <message>
        <source>The model is a Python object, so give it to ensemble_gui.from_model in Python.</source>
        <translation>该模型是 Python 对象，请在 Python 中把它传给 ensemble_gui.from_model。</translation>
    </message>
    <message>
        <source>The model is a classifier, but “{name}” is a number here. Choose a column of classes as the label.</source>
        <translation>该模型是分类器，但这里的“{name}”是数值。请选择一个类别列作为标记。</translation>
    </message>
    <message>
        <source>The model is no better than a constant: its held-out error is {own}, and always answering {guess} gives {plain}.</source>
        <translation>模型并不比常数预测好：它的留出误差为 {own}，而总是回答 {guess} 的误差为 {plain}。</translation>
    </message>
    <message>
        <source>The model may have seen any row of the table. Give its test rows with --test-file.</source>
        <translation>模型可能见过表中的任何一行。请用 --test-file 给出测试行。</translation>
    </message>
    <message>
        <source>The model misses “{name}”, which is {share} of the training points: it finds {found:,} of all {size:,}.</source>
        <translation>模型漏掉了占训练样本 {share} 的“{name}”：全部 {size:,} 个中只找出 {found:,} 个。</translation>
    </message>
    <message>
        <source>The model misses “{name}”, which is {share} of the training points: it finds {found:,} of the {size:,} that are held out.</source>
        <translation>模型漏掉了占训练样本 {share} 的“{name}”：留出的 {size:,} 个中只找出 {found:,} 个。</translation>
    </message>
    <message>
        <source>The model needs a column “{name}”, which the table lacks.</source>
        <translation>模型需要“{name}”列，但表中没有。</translation>
    </message>
    <message>
        <source>The model needs column {names}, and the columns are {found}.|The model needs columns {names}, and the columns are {found}.</source>
        <translation>模型需要的列是 {names}，而现有的列是 {found}。</translation>
    </message>
    <message>
        <source>The model needs this class, so it cannot be removed.</source>
        <translation>模型需要这个类别，因此不能删除。</translation>
    </message>
    <message>
        <source>The model only numbers its classes. Say which is which.</source>
        <translation>模型只给类别编号。请指明各是哪一类。</translation>
    </message>
    <message>
        <source>The model predicts a number, but the labels are classes such as “{word}”. Choose a column of numbers as the target.</source>
        <translation>该模型预测数值，但标记是“{word}”这样的类别。请选择一个数值列作为目标。</translation>
    </message>
    <message>
        <source>The model predicts several labels for each row, and only one can be shown.</source>
        <translation>该模型为每行预测多个标记，而这里只能显示一个。</translation>
    </message>
    <message>
        <source>The model predicts “{name}”. Click to choose another column.</source>
        <translation>模型预测的是“{name}”。单击可另选一列。</translation>
    </message>
    <message>
        <source>The model refuses these points: {cause}.</source>
        <translation>模型拒绝这些样本：{cause}。</translation>
    </message>
    <message>
        <source>The model takes every column, so the rows have no label and cannot be scored.</source>
        <translation>模型使用了所有的列，因此这些行没有标记，无法评分。</translation>
    </message>
    <message>
        <source>The model takes {wanted:,} columns and the table has {found:,} features. Without names on both sides they must match one for one.</source>
        <translation>模型需要 {wanted:,} 列，而表格有 {found:,} 个特征。若非两边都有列名，就必须一一对应。</translation>
    </message>
    <message>
        <source>The model that you opened.</source>
        <translation>你打开的模型。</translation>
    </message>
    <message>
        <source>The model was fitted elsewhere, so how it was trained cannot be changed.</source>
        <translation>模型是在别处训练的，无法更改它的训练方式。</translation>
    </message>
    <message>
        <source>The model&apos;s classes {names} look swapped: in another order, the training error would fall from {now} to {then}.</source>
        <translation>模型的类别{names}似乎被对调了：换一种顺序，训练错误率会从 {now} 降到 {then}。</translation>
    </message>
    <message>
        <source>The model&apos;s link turns F into ŷ, the prediction of {name}.</source>
        <translation>模型的连接函数把 F 变成 ŷ，即 {name} 的预测值。</translation>
    </message>
    <message>
        <source>The model&apos;s objective is “{name}”. Only a model that gives each row a probability for each class, or predicts its target as a number, can be shown.</source>
        <translation>模型的目标函数是“{name}”。只能显示为每行的每个类别给出一个概率的模型，或把目标作为数值来预测的模型。</translation>
    </message>
    <message>
        <source>The model&apos;s task is {task}, so leave out --task.</source>
        <translation>该模型的任务是 {task}，请去掉 --task。</translation>
    </message>
    <message>
        <source>The models do not predict the same classes, or the same number.</source>
        <translation>这些模型预测的不是同一组类别，也不是同一个数值。</translation>
    </message>
    <message>
        <source>The more area lies beneath an entry&apos;s curve, the better it ranks the points.</source>
        <translation>曲线下的面积越大，该方法对样本的排序越好。</translation>
    </message>
    <message>
        <source>The most leaves that a tree may have.</source>
        <translation>一棵树最多可以有多少个叶结点。</translation>
    </message>
    <message>
        <source>The most neighbours drawn.</source>
        <translation>可抽取的最大近邻数。</translation>
    </message>
    <message>
        <source>The most questions a tree may ask in a row. Deeper trees follow the noise too.</source>
        <translation>一棵树最多连续判断的次数。树越深，越容易连噪声也学进去。</translation>
    </message>
    <message>
        <source>The most training steps it may take.</source>
        <translation>训练步数的上限。</translation>
    </message>
    <message>
        <source>The nearer a point, the lighter it gets. Dividing by Z keeps the sum at 1.</source>
        <translation>预测得越准的样本，权重变得越小。除以 Z 使总和保持为 1。</translation>
    </message>
    <message>
        <source>The nearest weighted mean wins: {means}.</source>
        <translation>判为加权均值最近的类别：{means}。</translation>
    </message>
    <message>
        <source>The new model cannot take over: {settings}.</source>
        <translation>新模型无法沿用：{settings}。</translation>
    </message>
    <message>
        <source>The new model takes XGBoost&apos;s defaults wherever yours records no setting.</source>
        <translation>凡是你的模型没有记录的设置，新模型都采用 XGBoost 的默认值。</translation>
    </message>
    <message>
        <source>The number of columns is {found}, but the training file has {wanted}.</source>
        <translation>共有 {found} 列，但训练文件有 {wanted} 列。</translation>
    </message>
    <message>
        <source>The order of the points.</source>
        <translation>样本的排列顺序。</translation>
    </message>
    <message>
        <source>The other features are as at point {name}.</source>
        <translation>其他特征取样本 {name} 的值。</translation>
    </message>
    <message>
        <source>The other features are held at the probe, follow the data, or are all projected. Each share is of the points whose background is the model&apos;s decision for them.</source>
        <translation>其余特征可以固定在探针处、随数据变化，或全部投影。百分比是背景与模型判定一致的样本所占的比例。</translation>
    </message>
    <message>
        <source>The other features follow the data.</source>
        <translation>其余特征随数据变化。</translation>
    </message>
    <message>
        <source>The others</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>The points are dealt into folds, and each member sees all the folds but one.</source>
        <translation>把样本分成若干折，每个成员使用除一折以外的全部样本。</translation>
    </message>
    <message>
        <source>The points stand as high as their residuals.</source>
        <translation>样本的高度表示其残差。</translation>
    </message>
    <message>
        <source>The points stand as high as their {name}.</source>
        <translation>样本的高度表示它的 {name}。</translation>
    </message>
    <message>
        <source>The points stand as high as what it is fitted to.</source>
        <translation>样本的高度表示树所拟合的值。</translation>
    </message>
    <message>
        <source>The points that I selected</source>
        <translation>我选中的样本</translation>
    </message>
    <message>
        <source>The positive class</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>The positive class is decided wherever its score is at least this.</source>
        <translation>正类得分不低于此值时判为正类。</translation>
    </message>
    <message>
        <source>The positive class is “{name}”.</source>
        <translation>正类是“{name}”。</translation>
    </message>
    <message>
        <source>The predicted {name} is {usual} on average, and {score} here.</source>
        <translation>{name} 的预测值平均为 {usual}，此处为 {score}。</translation>
    </message>
    <message>
        <source>The prediction at the probe</source>
        <translation>探针处的预测值</translation>
    </message>
    <message>
        <source>The probabilities are off by {gap} on average: what the model gives about {said} comes true in {true} of the held-out points.</source>
        <translation>概率平均偏离 {gap}：模型给出约 {said} 的留出样本中，实际发生的占 {true}。</translation>
    </message>
    <message>
        <source>The probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>The question’s own model is back. Answer for that.</source>
        <translation>已恢复这道题原来的模型。请据此作答。</translation>
    </message>
    <message>
        <source>The raw score in favour of “{name}” is {usual} on average, and {score} here.</source>
        <translation>支持“{name}”的原始得分平均为 {usual}，此处为 {score}。</translation>
    </message>
    <message>
        <source>The recorded view or chart, with all its figures.</source>
        <translation>录制的视图或图表，包括其中全部数值。</translation>
    </message>
    <message>
        <source>The regions of the ensemble so far, of the current member alone, or the area whose decision that member changes.</source>
        <translation>显示截至目前的集成的决策区域、当前成员自己的决策区域，或该成员改变了判定的区域。</translation>
    </message>
    <message>
        <source>The regions, the points and the key as PNG, SVG or PDF. Right-click any other plot.</source>
        <translation>把决策区域、样本和图例导出为 PNG、SVG 或 PDF。其他图表可右键导出。</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>正确的数</translation>
    </message>
    <message>
        <source>The round at which the library&apos;s early stopping found it best.</source>
        <translation>该库的早停认为最佳的轮次。</translation>
    </message>
    <message>
        <source>The round must be from 1 to {most:,}, not {round}.</source>
        <translation>轮次必须在 1 到 {most:,} 之间，而不是 {round}。</translation>
    </message>
    <message>
        <source>The round to start at</source>
        <translation>起始的轮次</translation>
    </message>
    <message>
        <source>The round&apos;s normaliser Z</source>
        <translation>本轮的规范化因子 Z</translation>
    </message>
    <message>
        <source>The rounds so far give each point a raw score F, and so a probability of “{name}”. Follow point {point}, whose F is {raw}.</source>
        <translation>此前各轮给每个样本一个原始得分 F，从而得到属于“{name}”的概率。请看样本 {point}，它的 F 是 {raw}。</translation>
    </message>
    <message>
        <source>The rounds so far predict {name} as F.</source>
        <translation>到目前为止各轮对 {name} 的预测是 F。</translation>
    </message>
    <message>
        <source>The same seed gives the same points.</source>
        <translation>种子相同，生成的样本就相同。</translation>
    </message>
    <message>
        <source>The score is that of the true class.</source>
        <translation>得分是真实类别的得分。</translation>
    </message>
    <message>
        <source>The scored points</source>
        <translation>参与评分的样本</translation>
    </message>
    <message>
        <source>The seed must be from 0 to {most:,}, not {seed}.</source>
        <translation>随机种子必须在 0 到 {most:,} 之间，不能是 {seed}。</translation>
    </message>
    <message>
        <source>The settings, the canvas and open views.</source>
        <translation>包括设置、画布和已打开的视图。</translation>
    </message>
    <message>
        <source>The share of each tree that is added. Smaller steps need more rounds.</source>
        <translation>每棵树加入的比例。步子越小，需要的轮数越多。</translation>
    </message>
    <message>
        <source>The share of labels to flip must be from 0 to 1, not {share:g}.</source>
        <translation>翻转标记的比例必须在 0 到 1 之间，不能是 {share:g}。</translation>
    </message>
    <message>
        <source>The share of points that both get wrong.</source>
        <translation>两者都分错的样本所占的比例。</translation>
    </message>
    <message>
        <source>The share of points that just one of the two gets right.</source>
        <translation>两者中恰有一个分对的样本所占的比例。</translation>
    </message>
    <message>
        <source>The share of the points kept back for testing. They are drawn hollow.</source>
        <translation>留作测试的样本比例。这些样本画成空心。</translation>
    </message>
    <message>
        <source>The share of the points that lie far above or below the rest.</source>
        <translation>远高于或远低于其余样本的样本所占的比例。</translation>
    </message>
    <message>
        <source>The share of the points that should lie below the prediction.</source>
        <translation>应位于预测值之下的样本所占的比例。</translation>
    </message>
    <message>
        <source>The share of the training points that a member sees.</source>
        <translation>每个成员使用的训练样本比例。</translation>
    </message>
    <message>
        <source>The share of the training points that are given a wrong label. Held-out points keep theirs, and 0 brings back your own labels.</source>
        <translation>被赋予错误标记的训练样本的比例。留出样本保持不变，设为 0 即恢复原有标记。</translation>
    </message>
    <message>
        <source>The share of the training points, drawn afresh, that each round is fitted on.</source>
        <translation>每一轮重新抽取并用于拟合的训练样本比例。</translation>
    </message>
    <message>
        <source>The sheet of the workbook to read.</source>
        <translation>要读取的工作表。</translation>
    </message>
    <message>
        <source>The size of the last class beside each of the others. 1 is even, and 0.1 is rare.</source>
        <translation>最后一类与其他每一类的样本数之比。1 表示均衡，0.1 表示稀少。</translation>
    </message>
    <message>
        <source>The split in column “{name}” is not used, because another was asked for.</source>
        <translation>已指定其他划分方式，因此不采用“{name}”列的划分。</translation>
    </message>
    <message>
        <source>The step does not open the view that this is on.</source>
        <translation>该步骤没有打开它所在的视图。</translation>
    </message>
    <message>
        <source>The step&apos;s screen</source>
        <translation>这一步的画面</translation>
    </message>
    <message>
        <source>The table has more than {limit:,} lines, which is the limit.</source>
        <translation>表格的文本超过了 {limit:,} 行的上限。</translation>
    </message>
    <message>
        <source>The table has more than {limit:,} rows, which is the limit.</source>
        <translation>表格超过了 {limit:,} 行的上限。</translation>
    </message>
    <message>
        <source>The table has no data in its first {n} rows.</source>
        <translation>表格的前 {n} 行没有数据。</translation>
    </message>
    <message>
        <source>The table has no rows of data.</source>
        <translation>表格中没有数据行。</translation>
    </message>
    <message>
        <source>The table has one column, and needs a feature and a label.</source>
        <translation>表格只有一列，但至少需要一列特征和一列标记。</translation>
    </message>
    <message>
        <source>The table has {count:,} columns, and the limit is {limit:,}.</source>
        <translation>表格有 {count:,} 列，而上限为 {limit:,} 列。</translation>
    </message>
    <message>
        <source>The table needs a column of numbers or categories as a feature, besides the label.</source>
        <translation>除标记外，表格还需要至少一列数值型或类别型数据作为特征。</translation>
    </message>
    <message>
        <source>The target is missing for {n:,} point.|The target is missing for {n:,} points.</source>
        <translation>有 {n:,} 个样本缺少目标值。</translation>
    </message>
    <message>
        <source>The target is {value:.14g} at every training point, which leaves nothing to learn.</source>
        <translation>所有训练样本的目标值都是 {value:.14g}，没有可学的内容。</translation>
    </message>
    <message>
        <source>The test share must be from 0 to {most}, not {share:g}.</source>
        <translation>留出比例必须在 0 到 {most} 之间，不能是 {share:g}。</translation>
    </message>
    <message>
        <source>The text has {count:,} characters, and there is room for {most}.</source>
        <translation>文字有 {count:,} 个字符，最多只能有 {most} 个。</translation>
    </message>
    <message>
        <source>The threshold must be a finite number.</source>
        <translation>阈值必须是有限的数值。</translation>
    </message>
    <message>
        <source>The timeline sets the other round.</source>
        <translation>另一个轮次由时间轴决定。</translation>
    </message>
    <message>
        <source>The training points pick a threshold of {threshold}, which costs {cost}.</source>
        <translation>训练样本选出的阈值为 {threshold}，代价为 {cost}。</translation>
    </message>
    <message>
        <source>The trees add up to F, which is the prediction.</source>
        <translation>各棵树相加得到 F，即预测值。</translation>
    </message>
    <message>
        <source>The trees add up to F, which the model&apos;s link turns into {name}.</source>
        <translation>各棵树相加得到 F，再由模型的连接函数变成 {name}。</translation>
    </message>
    <message>
        <source>The trees add up to a raw score F, which is then turned into a probability.</source>
        <translation>各棵树相加得到原始得分 F，再转换为概率。</translation>
    </message>
    <message>
        <source>The trees gain most from “{name}”.</source>
        <translation>树从“{name}”得到的增益最多。</translation>
    </message>
    <message>
        <source>The trees overfit: the error is {train} in training and {now} held out, where a depth of {depth} would give about {then}.</source>
        <translation>这些树过拟合了：训练误差为 {train}，留出误差为 {now}，而深度为 {depth} 时约为 {then}。</translation>
    </message>
    <message>
        <source>The trouble begins after round {round}.</source>
        <translation>问题从第 {round} 轮之后开始。</translation>
    </message>
    <message>
        <source>The true value is {value}, so the residual is {residual}.</source>
        <translation>真实值为 {value}，所以残差为 {residual}。</translation>
    </message>
    <message>
        <source>The unseen points are {count:,} fresh ones.</source>
        <translation>未见过的样本是 {count:,} 个新样本。</translation>
    </message>
    <message>
        <source>The value of a point&apos;s leaf</source>
        <translation>某样本所在叶结点的值</translation>
    </message>
    <message>
        <source>The value that Add, Brush and Relabel give to points.</source>
        <translation>添加、喷笔和改标记工具赋给样本的数值。</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The view alone</source>
        <translation>仅显示视图</translation>
    </message>
    <message>
        <source>The view at the side</source>
        <translation>视图置于侧栏</translation>
    </message>
    <message>
        <source>The view beside the canvas</source>
        <translation>视图与画布并排</translation>
    </message>
    <message>
        <source>The weight of {n} row is ignored, so every row counts once.|The weights of {n:,} rows are ignored, so every row counts once.</source>
        <translation>已忽略 {n:,} 行的权重，每行都只计一次。</translation>
    </message>
    <message>
        <source>The weight or residual to pass</source>
        <translation>要超过的权重或残差</translation>
    </message>
    <message>
        <source>The weights come from round {round:,}. Point {point} is the heaviest, at {weight}.</source>
        <translation>权重来自第 {round:,} 轮。样本 {point} 的权重最大，为 {weight}。</translation>
    </message>
    <message>
        <source>The window centres and scales the target for the library, and this script does not.</source>
        <translation>窗口会先对目标做中心化和缩放再交给该库，而此脚本不会。</translation>
    </message>
    <message>
        <source>The window decides by your threshold, and the library by the best score.</source>
        <translation>窗口按你的阈值判决，该库则按最高得分判决。</translation>
    </message>
    <message>
        <source>The window failed, and has said why on standard error.</source>
        <translation>窗口出错，原因见标准错误输出。</translation>
    </message>
    <message>
        <source>The window has sample weights, and this script has none.</source>
        <translation>窗口使用了样本权重，此脚本没有。</translation>
    </message>
    <message>
        <source>The window leaves out some members, and the library counts them all.</source>
        <translation>窗口排除了部分成员，该库则全部计入。</translation>
    </message>
    <message>
        <source>The window scores on folds or out of bag, and this script does not.</source>
        <translation>窗口用交叉验证或袋外点来评分，此脚本则不是。</translation>
    </message>
    <message>
        <source>The zip file holds no table.</source>
        <translation>ZIP 文件中没有表格。</translation>
    </message>
    <message>
        <source>The zip file holds {names}: unpack it, and open one of them.</source>
        <translation>ZIP 文件中有 {names}；请先解压，再打开其中一个。</translation>
    </message>
    <message>
        <source>The {name} could not be read truly: its own answers differ by {gap:.2g} of their range. It may use a column of free text or dates, or not always give a row the same answer.</source>
        <translation>无法如实读取 {name}：与它自己的答案相差其范围的 {gap:.2g}。它可能使用了自由文本或日期列，或者对同一行并不总是给出相同的答案。</translation>
    </message>
    <message>
        <source>The {name} has not been fitted yet.</source>
        <translation>{name} 尚未训练。</translation>
    </message>
    <message>
        <source>The {name} itself predicts infinity or NaN for some of the rows.</source>
        <translation>{name} 本身对某些行的预测是无穷大或 NaN。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There are no fitted members to export yet.</source>
        <translation>还没有训练好的成员可供导出。</translation>
    </message>
    <message>
        <source>There are no points yet, so there is nothing to copy.</source>
        <translation>还没有样本，因此没有可复制的内容。</translation>
    </message>
    <message>
        <source>There are no points yet. Add a row, or draw on the canvas.</source>
        <translation>还没有样本。请添加一行，或在画布上绘制。</translation>
    </message>
    <message>
        <source>There are no points yet: add some of two classes.</source>
        <translation>还没有样本：请添加两个类别的样本。</translation>
    </message>
    <message>
        <source>There are too few unseen points to tell.</source>
        <translation>未见过的样本太少，无法判断。</translation>
    </message>
    <message>
        <source>There is no --{name} to set in: {method}.</source>
        <translation>{method} 没有可设置的 --{name}。</translation>
    </message>
    <message>
        <source>There is no class “{name}”; the classes are {names}.</source>
        <translation>没有名为“{name}”的类别；现有类别为：{names}。</translation>
    </message>
    <message>
        <source>There is no column “{name}”; the columns are {names}.</source>
        <translation>没有名为“{name}”的列；现有的列为：{names}。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Run this from a desktop (over SSH: ssh -X), or get the figures without a window: ensemble-gui report blood-pressure-adaboost</source>
        <translation>没有可用于打开窗口的显示器。请在桌面环境中运行（通过 SSH 时用 ssh -X），或不开窗口直接输出指标：ensemble-gui report blood-pressure-adaboost</translation>
    </message>
    <message>
        <source>There is no encoding called “{name}”.</source>
        <translation>没有名为“{name}”的编码。</translation>
    </message>
    <message>
        <source>There is no figure “{name}”.</source>
        <translation>没有“{name}”这个数值。</translation>
    </message>
    <message>
        <source>There is no file or built-in example called “{name}”.</source>
        <translation>没有名为“{name}”的文件或内置示例。</translation>
    </message>
    <message>
        <source>There is no learner “{name}”; the learners are {names}.</source>
        <translation>没有名为“{name}”的学习器；可选的有 {names}。</translation>
    </message>
    <message>
        <source>There is no model whose classes could be named.</source>
        <translation>没有可以指定类别的模型。</translation>
    </message>
    <message>
        <source>There is no point “{name}”.</source>
        <translation>没有样本“{name}”。</translation>
    </message>
    <message>
        <source>There is no point “{word}”.</source>
        <translation>没有样本“{word}”。</translation>
    </message>
    <message>
        <source>There is no setting “{name}” to vary here; there are: {names}.</source>
        <translation>这里没有可扫描的设置“{name}”；可选的有：{names}。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”; the sheets are {names}.</source>
        <translation>没有名为“{name}”的工作表；现有工作表为：{names}。</translation>
    </message>
    <message>
        <source>There is no sign that these labels are wrong, though they are the most unusual:</source>
        <translation>这些标记最不寻常，但没有迹象表明它们有误：</translation>
    </message>
    <message>
        <source>There is no such setting.</source>
        <translation>没有这项设置。</translation>
    </message>
    <message>
        <source>There is no table to paste: copy some cells in a spreadsheet first.</source>
        <translation>没有可粘贴的表格：请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
        <source>There is no table to read: it is empty.</source>
        <translation>内容为空，没有可读取的表格。</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可找回的工作。</translation>
    </message>
    <message>
        <source>There must be from 2 to {most} folds, not {folds}.</source>
        <translation>折数必须在 2 到 {most} 之间，不能是 {folds}。</translation>
    </message>
    <message>
        <source>There were no answers to mark.</source>
        <translation>没有可批改的答案。</translation>
    </message>
    <message>
        <source>These Shapley values are estimates, and show only the digits that are sure.</source>
        <translation>以下沙普利值是估计值，只显示可靠的位数。</translation>
    </message>
    <message>
        <source>These are some of the members. With --json, all are listed.</source>
        <translation>这里只列出部分成员。JSON 格式的报告会列出全部。</translation>
    </message>
    <message>
        <source>These are the groups of points where the model does worst.</source>
        <translation>模型在这几组样本上表现最差。</translation>
    </message>
    <message>
        <source>These exact Shapley values make up the difference.</source>
        <translation>以下精确的沙普利值合起来就是两者之差。</translation>
    </message>
    <message>
        <source>These have unsaved changes. Tick the ones to save.</source>
        <translation>以下各项有未保存的更改。请勾选要保存的项。</translation>
    </message>
    <message>
        <source>These members add to a score, and do not vote.</source>
        <translation>这些成员是相加得到得分的，并不投票。</translation>
    </message>
    <message>
        <source>These numbers differ from those in the window:</source>
        <translation>这些数字与窗口中的不同：</translation>
    </message>
    <message>
        <source>These points are newly generated. Undo brings back the ones that you edited.</source>
        <translation>这些样本是新生成的。撤销即可还原你编辑过的样本。</translation>
    </message>
    <message>
        <source>These training labels are the most surprising. Overlap between the classes could explain them, so that alone is no sign of wrong labels.</source>
        <translation>这些训练标记最出人意料。类别之间的重叠足以解释它们，因此仅凭这一点还不能说明标记有误。</translation>
    </message>
    <message>
        <source>This column is a feature.</source>
        <translation>此列是特征。</translation>
    </message>
    <message>
        <source>This column is left out.</source>
        <translation>此列不导入。</translation>
    </message>
    <message>
        <source>This column is the label.</source>
        <translation>此列是标记。</translation>
    </message>
    <message>
        <source>This download comes without {name}. To use that, install Ensemble GUI with pip.</source>
        <translation>此下载版不含 {name}。如需使用，请用 pip 安装 Ensemble GUI。</translation>
    </message>
    <message>
        <source>This exercise is not finished. Its author opens it with Lessons ▸ Edit a lesson file.</source>
        <translation>这份练习尚未完成。作者可以用“课程 ▸ 编辑课程文件”打开它。</translation>
    </message>
    <message>
        <source>This feature has no values.</source>
        <translation>该特征没有取值。</translation>
    </message>
    <message>
        <source>This is a slice at {values}.</source>
        <translation>这是 {values} 处的切片。</translation>
    </message>
    <message>
        <source>This is the first point. Select another, use the Probe tool, or type a place.</source>
        <translation>这是第一个样本。可以选中另一个样本、使用“探针”工具，或输入一个位置。</translation>
    </message>
    <message>
        <source>This is the model&apos;s next tree.</source>
        <translation>这是模型的下一棵树。</translation>
    </message>
    <message>
        <source>This is the right choice.</source>
        <translation>这是正确的选项。</translation>
    </message>
    <message>
        <source>This lesson asks no questions.</source>
        <translation>这门课程没有题目。</translation>
    </message>
    <message>
        <source>This member is no stump. A stump would take the best cut.</source>
        <translation>该成员不是决策树桩。决策树桩会取最优划分。</translation>
    </message>
    <message>
        <source>This member was not given “{name}”.</source>
        <translation>该成员没有用到“{name}”。</translation>
    </message>
    <message>
        <source>This member&apos;s kind.</source>
        <translation>该成员的类型。</translation>
    </message>
    <message>
        <source>This model has no such figure, so the question does not count.</source>
        <translation>当前模型没有这个数值，本题不计分。</translation>
    </message>
    <message>
        <source>This model&apos;s loss is not one of the four that are drawn here.</source>
        <translation>该模型的损失不在这里画出的四种之中。</translation>
    </message>
    <message>
        <source>This screen has no such figure.</source>
        <translation>这个画面没有这个数值。</translation>
    </message>
    <message>
        <source>This trains a new model, with those of the opened model&apos;s settings that the window knows.</source>
        <translation>此脚本会训练一个新模型，并沿用所打开模型中窗口能识别的设置。</translation>
    </message>
    <message>
        <source>This view has no chart “{name}”.</source>
        <translation>这个视图没有图表“{name}”。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Tick the columns that describe each point. Click a type to change it.</source>
        <translation>勾选用于描述样本的列。单击类型即可更改。</translation>
    </message>
    <message>
        <source>Tick the features to train on.</source>
        <translation>勾选用于训练的特征。</translation>
    </message>
    <message>
        <source>Tick the work to restore or discard.</source>
        <translation>请勾选要恢复或丢弃的工作。</translation>
    </message>
    <message>
        <source>Ties, which go to the first class: {ties:,}</source>
        <translation>平票（判为靠前的类别）：{ties:,}</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>To change a category, choose its feature as an axis.</source>
        <translation>要更改类别取值，请把该特征选为坐标轴。</translation>
    </message>
    <message>
        <source>To read Parquet files, run “{command}”.</source>
        <translation>要读取 Parquet 文件，请运行“{command}”。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Too high. Try again.</source>
        <translation>太大了。再试一次。</translation>
    </message>
    <message>
        <source>Too low. Try again.</source>
        <translation>太小了。再试一次。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Total phenols</source>
        <translation>总酚</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Train a like model here</source>
        <translation>在此训练相似的模型</translation>
    </message>
    <message>
        <source>Train on the two axes</source>
        <translation>只用两个坐标轴训练</translation>
    </message>
    <message>
        <source>Train without “{name}”</source>
        <translation>去掉“{name}”再训练</translation>
    </message>
    <message>
        <source>Trained on: {features}</source>
        <translation>用于训练的特征：{features}</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>训练 RMSE</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>训练错误率</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Training loss after the round</source>
        <translation>本轮之后的训练损失</translation>
    </message>
    <message>
        <source>Training loss before the round</source>
        <translation>本轮之前的训练损失</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Training points flatter a model. Held-out points show how it generalises.</source>
        <translation>在训练样本上评估会高估性能；留出样本才能反映泛化能力。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>交通方式</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Tree for</source>
        <translation>树的类别</translation>
    </message>
    <message>
        <source>Tree {number}</source>
        <translation>树 {number}</translation>
    </message>
    <message>
        <source>Tree&apos;s largest leaf</source>
        <translation>树的最大叶值</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>棵数</translation>
    </message>
    <message>
        <source>True</source>
        <translation>是</translation>
    </message>
    <message>
        <source>True \ decided</source>
        <translation>真实 \ 预测</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>True less predicted {name}</source>
        <translation>{name} 的真实值减预测值</translation>
    </message>
    <message>
        <source>True negatives</source>
        <translation>真反例</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真正例率</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>真正例</translation>
    </message>
    <message>
        <source>True {name}</source>
        <translation>真实的 {name}</translation>
    </message>
    <message>
        <source>Try a decision tree as the learner.</source>
        <translation>试试用决策树作基学习器。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试做</translation>
    </message>
    <message>
        <source>Try less stable members, such as deep trees.</source>
        <translation>试试更不稳定的成员，例如深树。</translation>
    </message>
    <message>
        <source>Two classes must remain, so add another before removing this one.</source>
        <translation>至少要保留两个类别，请先添加一个再删除此类别。</translation>
    </message>
    <message>
        <source>Type a number, such as 0.25, 1/4 or 25%.</source>
        <translation>请输入一个数，如 0.25、1/4 或 25%。</translation>
    </message>
    <message>
        <source>Type one value for each feature, with commas. A gap is ?.</source>
        <translation>为每个特征输入一个值，用逗号分隔。缺失值写作 ?。</translation>
    </message>
    <message>
        <source>Type the rounds to compare, such as 5, 100, 1000. Clear it for the usual ones.</source>
        <translation>输入要比较的轮次，例如 5, 100, 1000。清空则使用默认轮次。</translation>
    </message>
    <message>
        <source>Type two or more choices, and mark the right one.</source>
        <translation>请输入至少两个选项，并勾选正确的一项。</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>请先输入姓名。</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo all muting and soloing.</source>
        <translation>取消所有“屏蔽”和“只用”。</translation>
    </message>
    <message>
        <source>Undo takes this back.</source>
        <translation>可以撤销这一操作。</translation>
    </message>
    <message>
        <source>Undo {step}</source>
        <translation>撤销 {step}</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>Unicode（UTF-16）</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode（UTF-8）</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Unsaved work would not outlive a crash, so save often. {why}</source>
        <translation>程序一旦崩溃，未保存的工作将会丢失，请经常保存。{why}</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Use decision trees</source>
        <translation>改用决策树</translation>
    </message>
    <message>
        <source>Use the whole test set</source>
        <translation>使用整个测试集</translation>
    </message>
    <message>
        <source>Validating member {number:,} of {size:,}</source>
        <translation>正在验证第 {number:,} 个成员，共 {size:,} 个</translation>
    </message>
    <message>
        <source>Validating the members takes {count:,} points × members × classes, and the limit is {limit:,}.</source>
        <translation>验证各成员时，样本数 × 成员数 × 类别数为 {count:,}，而上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>验证准确率</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value to draw with</source>
        <translation>绘制所用的数值</translation>
    </message>
    <message>
        <source>Values must be finite and no larger than {limit:g}.</source>
        <translation>数值必须有限，且不大于 {limit:g}。</translation>
    </message>
    <message>
        <source>Variable {names} is left out: it does not describe the same points.|Variables {names} are left out: they do not describe the same points.</source>
        <translation>已略去变量 {names}：所描述的不是同一批样本。</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>解释的方差</translation>
    </message>
    <message>
        <source>Variance is how far the curves scatter about their mean. Bias is how far that mean lies from the truth.</source>
        <translation>方差是各条曲线围绕其均值的分散程度。偏差是该均值偏离真实函数的程度。</translation>
    </message>
    <message>
        <source>Variance is how often a decision differs from the commonest one at that point. Bias is how often the commonest is wrong.</source>
        <translation>方差是某处的判定与该处最常见判定不一致的频率；偏差是最常见判定出错的频率。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Varying the feature</source>
        <translation>正在改变该特征</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Voters</source>
        <translation>投票者人数</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票表</translation>
    </message>
    <message>
        <source>Votes count their weights. scikit-learn turns the shares into probabilities.</source>
        <translation>每票按其权重计。scikit-learn 再把得票比例换算为概率。</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>投票法</translation>
    </message>
    <message>
        <source>Voting of {learners}</source>
        <translation>投票法：{learners}</translation>
    </message>
    <message>
        <source>Watch the ensemble grow, member by member.</source>
        <translation>观看集成如何逐个加入成员。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weight of the selected points</source>
        <translation>所选样本的权重</translation>
    </message>
    <message>
        <source>Weight the classes, lower its threshold, or gather more of its points.</source>
        <translation>请为类别加权、降低该类的阈值，或多收集该类的样本。</translation>
    </message>
    <message>
        <source>Weight α</source>
        <translation>系数 α</translation>
    </message>
    <message>
        <source>Weighted error ε</source>
        <translation>加权错误率 ε</translation>
    </message>
    <message>
        <source>Weighted vote</source>
        <translation>加权投票</translation>
    </message>
    <message>
        <source>Weighted vote: each vote counts its weight.</source>
        <translation>加权投票：每一票按其权重计。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weights in</source>
        <translation>当前权重</translation>
    </message>
    <message>
        <source>Weights out</source>
        <translation>更新权重</translation>
    </message>
    <message>
        <source>Western European (1252)</source>
        <translation>西欧（1252）</translation>
    </message>
    <message>
        <source>What a residual costs. Squared loss follows outliers, and absolute and Huber loss resist them.</source>
        <translation>残差的代价。平方损失会跟随离群点，绝对损失和 Huber 损失则能抵抗它们。</translation>
    </message>
    <message>
        <source>What an error costs, given its share of the largest error.</source>
        <translation>误差的代价，按它占最大误差的比例计算。</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>哪里出错了？</translation>
    </message>
    <message>
        <source>What is drawn upwards.</source>
        <translation>纵轴表示的量。</translation>
    </message>
    <message>
        <source>What is plotted. Mistakes are the commonest kinds, as true → decided class.</source>
        <translation>要绘制的指标。错分只画最常见的几种，记作真实类别 → 判定类别。</translation>
    </message>
    <message>
        <source>What the ensemble makes of them</source>
        <translation>集成对这些点的结果</translation>
    </message>
    <message>
        <source>What the parameters are drawn from.</source>
        <translation>参数的抽取范围。</translation>
    </message>
    <message>
        <source>What the student answers with, and where the right answer comes from.</source>
        <translation>学生如何作答，以及正确答案从何而来。</translation>
    </message>
    <message>
        <source>What the student reads after the last step.</source>
        <translation>学生在最后一步之后读到的内容。</translation>
    </message>
    <message>
        <source>What the student reads, with the question if any.</source>
        <translation>学生读到的内容，如有问题也写在这里。</translation>
    </message>
    <message>
        <source>What to stop at.</source>
        <translation>在什么条件下停止。</translation>
    </message>
    <message>
        <source>What varies along the chart. A method that lacks it has a level line.</source>
        <translation>沿横轴变化的设置。没有该设置的方法显示为水平线。</translation>
    </message>
    <message>
        <source>Where the members&apos; weights come from. Test points never have a say in them.</source>
        <translation>成员权重的来源。确定权重时绝不使用测试样本。</translation>
    </message>
    <message>
        <source>Where {conditions}, RMSE is {error} on {count:,} held-out points, against {other} elsewhere.</source>
        <translation>当 {conditions} 时，{count:,} 个留出样本上的 RMSE 为 {error}，而其他地方为 {other}。</translation>
    </message>
    <message>
        <source>Where {conditions}, the model is wrong on {error} of {count:,} held-out points, against {other} elsewhere.</source>
        <translation>当 {conditions} 时，模型在 {count:,} 个留出样本中分错 {error}，而其他地方为 {other}。</translation>
    </message>
    <message>
        <source>Which loss is lowered, what each tree is fitted to, and how its leaves are set.</source>
        <translation>降低哪种损失，每棵树拟合什么，以及如何确定叶结点的值。</translation>
    </message>
    <message>
        <source>Which method?</source>
        <translation>选哪一种？</translation>
    </message>
    <message>
        <source>Which points are listed.</source>
        <translation>列出哪些样本。</translation>
    </message>
    <message>
        <source>While it is open, show</source>
        <translation>作答期间显示</translation>
    </message>
    <message>
        <source>Who grows the trees. Exact is the textbook&apos;s loop. The libraries are far quicker on large tables, and give their own numbers.</source>
        <translation>由谁来生长树。“精确”是教科书中的循环。两个库在大表上快得多，给出的是它们自己的数值。</translation>
    </message>
    <message>
        <source>Whole round</source>
        <translation>整轮</translation>
    </message>
    <message>
        <source>Whole tree</source>
        <translation>整棵树</translation>
    </message>
    <message>
        <source>Why does it work?</source>
        <translation>为何有效？</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Widest spread, most like “{name}”</source>
        <translation>方差最大的方向，最接近“{name}”</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Wine, a soft vote</source>
        <translation>葡萄酒：软投票</translation>
    </message>
    <message>
        <source>With more than two classes, a point just below 0 may still be right.</source>
        <translation>类别多于两个时，间隔略小于 0 的样本仍可能分对。</translation>
    </message>
    <message>
        <source>With more voters</source>
        <translation>投票者增多时</translation>
    </message>
    <message>
        <source>With no mistake there is nothing to reweight, and boosting stops.</source>
        <translation>没有分错的样本，无需更新权重，提升到此结束。</translation>
    </message>
    <message>
        <source>With solutions…</source>
        <translation>带解答…</translation>
    </message>
    <message>
        <source>With ε of ½ or more it earns no say, but it is kept as the only member.</source>
        <translation>ε 不小于 ½，它得不到系数，但作为唯一的成员被保留。</translation>
    </message>
    <message>
        <source>Without solutions…</source>
        <translation>不带解答…</translation>
    </message>
    <message>
        <source>Won, lost</source>
        <translation>胜、负</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>正在计算答案…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Write this list as CSV.</source>
        <translation>把这张表写成 CSV。</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>分错</translation>
    </message>
    <message>
        <source>Wrong points</source>
        <translation>分错的样本</translation>
    </message>
    <message>
        <source>Wrong training points</source>
        <translation>分错的训练样本</translation>
    </message>
    <message>
        <source>Wrong votes</source>
        <translation>错票比例</translation>
    </message>
    <message>
        <source>Wrong: {points}</source>
        <translation>分错：{points}</translation>
    </message>
    <message>
        <source>X needs one row of features for each label.</source>
        <translation>每个标记都要对应 X 中的一行特征。</translation>
    </message>
    <message>
        <source>XGBoost cut short the names of the categories of “{name}”, so they cannot be matched with the table&apos;s. Open the model from Python, with the frame that it was trained on.</source>
        <translation>XGBoost 截断了“{name}”的取值名称，无法与表格对应。请在 Python 中用训练时的数据框打开该模型。</translation>
    </message>
    <message>
        <source>XGBoost takes no value beyond {limit:g}: choose another engine.</source>
        <translation>XGBoost 不接受超过 {limit:g} 的数值：请选择其他引擎。</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>You said {given}. The answer: {answer}</source>
        <translation>你的回答是 {given}。答案：{answer}</translation>
    </message>
    <message>
        <source>You type each member&apos;s points. Members beyond the lists draw per class.</source>
        <translation>由你输入每个成员的样本。未列出的成员按类采样。</translation>
    </message>
    <message>
        <source>You were right: {answer}</source>
        <translation>答对了：{answer}</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Your cut gains {gain} less than the best.</source>
        <translation>你的划分比最优划分的增益少 {gain}。</translation>
    </message>
    <message>
        <source>Your cut gets {weight} more of the weight wrong.</source>
        <translation>你的划分比最优划分多分错 {weight} 的权重。</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>你的模型</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Your score: {right} of {asked}</source>
        <translation>你的得分：{right} / {asked}</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom out to the whole chart (F).</source>
        <translation>缩小到整张图（F）。</translation>
    </message>
    <message>
        <source>[your answer in step {number}]</source>
        <translation>［你在第 {number} 步的答案］</translation>
    </message>
    <message>
        <source>a failing segment</source>
        <translation>表现差的子群</translation>
    </message>
    <message>
        <source>a leaking feature</source>
        <translation>泄漏答案的特征</translation>
    </message>
    <message>
        <source>a lesson file, or the number of a built-in lesson</source>
        <translation>课程文件，或内置课程的编号</translation>
    </message>
    <message>
        <source>a missed class</source>
        <translation>被漏掉的类别</translation>
    </message>
    <message>
        <source>a point&apos;s residual passes</source>
        <translation>某个样本的残差超过</translation>
    </message>
    <message>
        <source>a point&apos;s weight passes</source>
        <translation>某样本的权重超过</translation>
    </message>
    <message>
        <source>a second table, as the test set</source>
        <translation>用作测试集的另一个表格</translation>
    </message>
    <message>
        <source>a selected point&apos;s decision flips</source>
        <translation>所选样本的判定改变</translation>
    </message>
    <message>
        <source>a shifted feature</source>
        <translation>分布偏移的特征</translation>
    </message>
    <message>
        <source>a table, a saved experiment, or a built-in example (listed below)</source>
        <translation>表格、已保存的实验或内置示例（见下文）</translation>
    </message>
    <message>
        <source>a text file&apos;s encoding, such as gbk, if misjudged</source>
        <translation>文本文件的编码（如 gbk），识别有误时使用</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>绝对</translation>
    </message>
    <message>
        <source>add the CPU time of fitting and predicting</source>
        <translation>附上训练和预测的 CPU 时间</translation>
    </message>
    <message>
        <source>add the answers and their explanations</source>
        <translation>附上答案和解析</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对</translation>
    </message>
    <message>
        <source>against the rest: {totals}</source>
        <translation>对其余类别：{totals}</translation>
    </message>
    <message>
        <source>always “{name}” gets {right:,}</source>
        <translation>总是预测“{name}”可分对 {right:,} 个</translation>
    </message>
    <message>
        <source>an XGBoost or LightGBM model file, shown on SOURCE in place of a fit</source>
        <translation>XGBoost 或 LightGBM 模型文件，显示在 SOURCE 上而不重新训练</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>best possible</source>
        <translation>理论最优</translation>
    </message>
    <message>
        <source>best possible {score}</source>
        <translation>理论最优 {score}</translation>
    </message>
    <message>
        <source>bias² and noise {bias} + variance {variance} = {error}</source>
        <translation>偏差²与噪声 {bias} + 方差 {variance} = {error}</translation>
    </message>
    <message>
        <source>bias² {bias} + variance {variance} + noise {noise} = {error}</source>
        <translation>偏差² {bias} + 方差 {variance} + 噪声 {noise} = {error}</translation>
    </message>
    <message>
        <source>bound ∏Z</source>
        <translation>上界 ∏Z</translation>
    </message>
    <message>
        <source>bound ∏Z: {least} or more</source>
        <translation>上界 ∏Z：不低于 {least}</translation>
    </message>
    <message>
        <source>built-in examples:</source>
        <translation>内置示例：</translation>
    </message>
    <message>
        <source>canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机猜测</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>class mean</source>
        <translation>类均值</translation>
    </message>
    <message>
        <source>columns of numbers that are really categories, likewise</source>
        <translation>实际上是类别的数字列，写法同上</translation>
    </message>
    <message>
        <source>count every member, whichever round a saved experiment was showing</source>
        <translation>计入全部成员，无论实验保存时停在哪一轮</translation>
    </message>
    <message>
        <source>cross-validated</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>cross-validated, with rejections</source>
        <translation>交叉验证（含拒绝预测）</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>draw the canvas as .png, .svg or .pdf, or its rounds as .gif</source>
        <translation>将画布绘制为 .png、.svg 或 .pdf，或将各轮绘制为 .gif</translation>
    </message>
    <message>
        <source>each right r = {share}</source>
        <translation>各自准确率 r = {share}</translation>
    </message>
    <message>
        <source>each set&apos;s fit</source>
        <translation>各训练集的拟合</translation>
    </message>
    <message>
        <source>early stop</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>其他地方</translation>
    </message>
    <message>
        <source>ensemble&apos;s training RMSE: {value}</source>
        <translation>集成的训练 RMSE：{value}</translation>
    </message>
    <message>
        <source>ensemble&apos;s training loss: {value}</source>
        <translation>集成的训练损失：{value}</translation>
    </message>
    <message>
        <source>error {mean} ± {spread}</source>
        <translation>错误率为 {mean} ± {spread}</translation>
    </message>
    <message>
        <source>every round</source>
        <translation>各轮</translation>
    </message>
    <message>
        <source>every training point</source>
        <translation>全部训练样本</translation>
    </message>
    <message>
        <source>exactly right</source>
        <translation>完全正确</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>fall in the loss</source>
        <translation>损失的下降</translation>
    </message>
    <message>
        <source>files, or folders of them</source>
        <translation>文件或其所在的文件夹</translation>
    </message>
    <message>
        <source>fill in gaps from the training points</source>
        <translation>用训练样本填补缺失值</translation>
    </message>
    <message>
        <source>flipped from “{name}”</source>
        <translation>由“{name}”翻转而来</translation>
    </message>
    <message>
        <source>flipped label</source>
        <translation>被翻转的标记</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>新样本</translation>
    </message>
    <message>
        <source>fresh points: {score}</source>
        <translation>新样本：{score}</translation>
    </message>
    <message>
        <source>gain of its splits</source>
        <translation>各次划分的增益</translation>
    </message>
    <message>
        <source>gain {value}</source>
        <translation>增益 {value}</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>give this share of the training points another class, or make them outliers</source>
        <translation>把这一比例的训练样本改为另一类别，或变成离群点</translation>
    </message>
    <message>
        <source>gives no ensemble here</source>
        <translation>在此无法构成集成</translation>
    </message>
    <message>
        <source>gradient boosting&apos;s loss, for a numeric target</source>
        <translation>梯度提升的损失，用于数值目标</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出集</translation>
    </message>
    <message>
        <source>held-out</source>
        <translation>留出集</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>合页</translation>
    </message>
    <message>
        <source>how much each class counts in training</source>
        <translation>各类别在训练中的权重</translation>
    </message>
    <message>
        <source>how the members are combined</source>
        <translation>成员的结合方式</translation>
    </message>
    <message>
        <source>if independent</source>
        <translation>若相互独立</translation>
    </message>
    <message>
        <source>in the segment</source>
        <translation>子群之内</translation>
    </message>
    <message>
        <source>its default settings</source>
        <translation>默认设置</translation>
    </message>
    <message>
        <source>k from</source>
        <translation>k 下限</translation>
    </message>
    <message>
        <source>k to</source>
        <translation>k 上限</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k 近邻</translation>
    </message>
    <message>
        <source>k-fold</source>
        <translation>k 折</translation>
    </message>
    <message>
        <source>keep every label as written, even what looks like a slip</source>
        <translation>所有标记保持原样，即使看起来是笔误</translation>
    </message>
    <message>
        <source>leave out every row that has a gap</source>
        <translation>略去所有含缺失值的行</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未抽到</translation>
    </message>
    <message>
        <source>list the N likeliest wrong labels</source>
        <translation>列出最可能有误的 N 个标记</translation>
    </message>
    <message>
        <source>log loss {loss}</source>
        <translation>对数损失 {loss}</translation>
    </message>
    <message>
        <source>log loss {mean} ± {spread}</source>
        <translation>对数损失为 {mean} ± {spread}</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>对率</translation>
    </message>
    <message>
        <source>m is the median of their residuals.</source>
        <translation>m 是这些点的残差的中位数。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>mean prediction</source>
        <translation>平均预测值</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>member wrong</source>
        <translation>成员分错</translation>
    </message>
    <message>
        <source>member&apos;s training RMSE: {value}</source>
        <translation>成员的训练 RMSE：{value}</translation>
    </message>
    <message>
        <source>member&apos;s training error: {share}</source>
        <translation>成员的训练错误率：{share}</translation>
    </message>
    <message>
        <source>member&apos;s training ε = {value}</source>
        <translation>成员的训练 ε = {value}</translation>
    </message>
    <message>
        <source>members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>members, trees or rounds</source>
        <translation>成员数、树的棵数或轮数</translation>
    </message>
    <message>
        <source>middle 80%</source>
        <translation>中间 80%</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no cut</source>
        <translation>不划分</translation>
    </message>
    <message>
        <source>no question</source>
        <translation>没有划分</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>of each tree; 0 is no limit</source>
        <translation>每棵树的深度；0 表示不限</translation>
    </message>
    <message>
        <source>of the ensemble, on training points</source>
        <translation>集成在训练样本上的结果</translation>
    </message>
    <message>
        <source>of the headings</source>
        <translation>表头的语言</translation>
    </message>
    <message>
        <source>of the report and its figure</source>
        <translation>报告及其插图的语言</translation>
    </message>
    <message>
        <source>of the worksheet</source>
        <translation>练习单的语言</translation>
    </message>
    <message>
        <source>offset and test_offset need a finite number for each row and raw score of their sets.</source>
        <translation>offset 和 test_offset 需要为各自集合的每一行、每个原始得分给出一个有限数。</translation>
    </message>
    <message>
        <source>on held-out points</source>
        <translation>在留出样本上</translation>
    </message>
    <message>
        <source>on out-of-bag points</source>
        <translation>在包外样本上</translation>
    </message>
    <message>
        <source>on training points</source>
        <translation>在训练样本上</translation>
    </message>
    <message>
        <source>on training points, cross-validated</source>
        <translation>在训练样本上（交叉验证）</translation>
    </message>
    <message>
        <source>open SOURCE from within the window, which previews a table and shows any trouble</source>
        <translation>在窗口内打开 SOURCE，窗口会预览表格并显示遇到的问题</translation>
    </message>
    <message>
        <source>out-of-bag</source>
        <translation>包外</translation>
    </message>
    <message>
        <source>out-of-bag: {n:,} of {eligible:,} points covered</source>
        <translation>包外估计：覆盖 {n:,} / {eligible:,} 个样本</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>outlier, moved from {value}</source>
        <translation>离群点，原为 {value}</translation>
    </message>
    <message>
        <source>overfitting</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>p in</source>
        <translation>原 p</translation>
    </message>
    <message>
        <source>p now</source>
        <translation>当前 p</translation>
    </message>
    <message>
        <source>p out</source>
        <translation>新 p</translation>
    </message>
    <message>
        <source>points</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>points in both sets</source>
        <translation>两个集合共有的样本</translation>
    </message>
    <message>
        <source>predict a table of new rows</source>
        <translation>预测表格中的新行</translation>
    </message>
    <message>
        <source>predict one point</source>
        <translation>预测一个样本</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>predictions</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>print strict JSON instead of text</source>
        <translation>输出严格的 JSON，而不是文本</translation>
    </message>
    <message>
        <source>probabilities that are off</source>
        <translation>失准的概率</translation>
    </message>
    <message>
        <source>quantile</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>拒绝预测</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>各轮</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>rule&apos;s score {score}</source>
        <translation>规则得分 {score}</translation>
    </message>
    <message>
        <source>sample_weight needs a finite number of 0 or more for each training row.</source>
        <translation>sample_weight 需要为每个训练行给出一个不小于 0 的有限数。</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>score only the first N members</source>
        <translation>只评估前 N 个成员</translation>
    </message>
    <message>
        <source>seeds the members, the split and --flip</source>
        <translation>随机种子，用于各成员、数据划分和 --flip</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>山鸢尾</translation>
    </message>
    <message>
        <source>share held out; 0 trains on all</source>
        <translation>留出比例；为 0 时用全部样本训练</translation>
    </message>
    <message>
        <source>show this help and exit</source>
        <translation>显示此帮助并退出</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>平方</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>已早停</translation>
    </message>
    <message>
        <source>suspects</source>
        <translation>可疑标记</translation>
    </message>
    <message>
        <source>swapped classes</source>
        <translation>被对调的类别</translation>
    </message>
    <message>
        <source>the CSV file to write</source>
        <translation>要写入的 CSV 文件</translation>
    </message>
    <message>
        <source>the PDF to write</source>
        <translation>要写入的 PDF 文件</translation>
    </message>
    <message>
        <source>the classes in the model&apos;s order (default: sorted)</source>
        <translation>按模型顺序排列的类别（默认：排序后的顺序）</translation>
    </message>
    <message>
        <source>the ensemble</source>
        <translation>集成方法</translation>
    </message>
    <message>
        <source>the feature columns, likewise</source>
        <translation>特征所在的列，指定方式同上</translation>
    </message>
    <message>
        <source>the form of gradient boosting</source>
        <translation>梯度提升的形式</translation>
    </message>
    <message>
        <source>the half that chooses</source>
        <translation>用于选择的一半</translation>
    </message>
    <message>
        <source>the label column, by name or by number from 1</source>
        <translation>标记所在的列，用列名或从 1 开始的列号指定</translation>
    </message>
    <message>
        <source>the learner: {names}; for voting, several with commas</source>
        <translation>基学习器：{names}；投票法可用逗号分隔多个</translation>
    </message>
    <message>
        <source>the learning rate, in boosting</source>
        <translation>提升方法的学习率</translation>
    </message>
    <message>
        <source>the name must end in {suffixes}</source>
        <translation>文件名必须以 {suffixes} 结尾</translation>
    </message>
    <message>
        <source>the number that stands for a missing value in that model&apos;s table</source>
        <translation>在该模型的表格中代表缺失值的数</translation>
    </message>
    <message>
        <source>the one that quantile loss predicts</source>
        <translation>分位数损失所预测的分位数</translation>
    </message>
    <message>
        <source>the positive class (default: the last)</source>
        <translation>正类（默认为最后一类）</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余类别</translation>
    </message>
    <message>
        <source>the same everywhere</source>
        <translation>处处相同</translation>
    </message>
    <message>
        <source>the sheet of a workbook</source>
        <translation>工作簿中的工作表</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>真实函数</translation>
    </message>
    <message>
        <source>their mean</source>
        <translation>它们的均值</translation>
    </message>
    <message>
        <source>this ensemble</source>
        <translation>当前集成</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>training RMSE</source>
        <translation>训练 RMSE</translation>
    </message>
    <message>
        <source>training error</source>
        <translation>训练错误率</translation>
    </message>
    <message>
        <source>training error reaches 0</source>
        <translation>训练错误率降为 0</translation>
    </message>
    <message>
        <source>training {score}</source>
        <translation>训练集 {score}</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>true ↓  decided →</source>
        <translation>真实 ↓  预测 →</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>变色鸢尾</translation>
    </message>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
        <source>w in</source>
        <translation>原 w</translation>
    </message>
    <message>
        <source>w out</source>
        <translation>新 w</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>样本权重</translation>
    </message>
    <message>
        <source>weighted median</source>
        <translation>加权中位数</translation>
    </message>
    <message>
        <source>where the points lie</source>
        <translation>样本的分布</translation>
    </message>
    <message>
        <source>where to write those predictions</source>
        <translation>这些预测结果的写入位置</translation>
    </message>
    <message>
        <source>whether the label is a class or a number, where its values leave that open</source>
        <translation>标记是类别还是数值（当其取值两者皆可时）</translation>
    </message>
    <message>
        <source>who grows gradient boosting&apos;s trees</source>
        <translation>由谁生长梯度提升的树</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>with a gap</source>
        <translation>缺失时</translation>
    </message>
    <message>
        <source>write the experiment as an .ensemble file</source>
        <translation>将实验保存为 .ensemble 文件</translation>
    </message>
    <message>
        <source>write the findings, scores and figures as one page</source>
        <translation>把发现、成绩和图表写成一个网页</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>分错</translation>
    </message>
    <message>
        <source>wrong in k-fold</source>
        <translation>k 折分错</translation>
    </message>
    <message>
        <source>wrong in training</source>
        <translation>训练样本分错</translation>
    </message>
    <message>
        <source>wrong labels</source>
        <translation>错误的标记</translation>
    </message>
    <message>
        <source>wrong out-of-bag</source>
        <translation>包外分错</translation>
    </message>
    <message>
        <source>wrong, held out</source>
        <translation>留出样本分错</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>{about} Drag the dot to move the threshold.</source>
        <translation>{about}拖动圆点可移动阈值。</translation>
    </message>
    <message>
        <source>{copies:,} of the {total:,} held-out points ({share}) are also training points, so they do not test the model.</source>
        <translation>{total:,} 个留出样本中有 {copies:,} 个（{share}）同时也是训练样本，因此起不到检验模型的作用。</translation>
    </message>
    <message>
        <source>{count:,} cuts tie for the best.</source>
        <translation>有 {count:,} 个划分并列最优。</translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation>另 {count:,} 个</translation>
    </message>
    <message>
        <source>{count:,} of {total:,} training points checked lie deep among another class, which is more than overlap explains: their labels may be wrong.</source>
        <translation>核查的 {total:,} 个训练样本中，有 {count:,} 个深处另一类别之中，超出了类别重叠所能解释的程度：它们的标记可能有误。</translation>
    </message>
    <message>
        <source>{count:,} rejected</source>
        <translation>{count:,} 个拒绝预测</translation>
    </message>
    <message>
        <source>{count:,} values are {number}. The model may have been told that it means missing, which its file does not record.</source>
        <translation>有 {count:,} 个值是 {number}。模型可能被告知它表示缺失，而模型文件不记录这一点。</translation>
    </message>
    <message>
        <source>{count}, but no “{name}” found</source>
        <translation>{count}，但没有找出任何“{name}”</translation>
    </message>
    <message>
        <source>{count}, no more than always “{name}”</source>
        <translation>{count}，并不比总是预测“{name}”多</translation>
    </message>
    <message>
        <source>{details} ({method})</source>
        <translation>{details}（{method}）</translation>
    </message>
    <message>
        <source>{done:,} of {fits:,} fits</source>
        <translation>已训练 {done:,} / {fits:,} 次</translation>
    </message>
    <message>
        <source>{items} and {last}</source>
        <translation>{items}、{last}</translation>
    </message>
    <message>
        <source>{items} and {more:,} more</source>
        <translation>{items}（另有 {more:,} 个）</translation>
    </message>
    <message>
        <source>{items} or {last}</source>
        <translation>{items}或{last}</translation>
    </message>
    <message>
        <source>{k}-NN</source>
        <translation>{k} 近邻</translation>
    </message>
    <message>
        <source>{learner} alone</source>
        <translation>单个{learner}</translation>
    </message>
    <message>
        <source>{learner} takes no weights, so each round fits it on a sample drawn in proportion to them.</source>
        <translation>{learner}不接受样本权重，因此每一轮都按权重重采样后再训练。</translation>
    </message>
    <message>
        <source>{library} cuts only between its bins of values, and keeps to its own limits.</source>
        <translation>{library} 只在取值的分箱之间划分，并受其自身设置的限制。</translation>
    </message>
    <message>
        <source>{loss}, in use</source>
        <translation>{loss}（当前使用）</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 至 {high}</translation>
    </message>
    <message>
        <source>{measure} in the worst segments</source>
        <translation>最差子群中的{measure}</translation>
    </message>
    <message>
        <source>{measure} of {name}</source>
        <translation>{name} 的 {measure}</translation>
    </message>
    <message>
        <source>{member} alone</source>
        <translation>仅{member}</translation>
    </message>
    <message>
        <source>{member} changes the decision in the bold area.</source>
        <translation>{member} 改变了浓色区域内的判定。</translation>
    </message>
    <message>
        <source>{method} could not be loaded. To mend that, run: {command}</source>
        <translation>无法加载 {method}。请运行以下命令修复：{command}</translation>
    </message>
    <message>
        <source>{method} finds no split worth making in round {number}, so boosting stops. Under More, a smaller leaf size or least gain lets it go on.</source>
        <translation>{method} 在第 {number} 轮找不到值得进行的划分，因此停止提升。在“更多”中减小叶结点大小或最小增益可使它继续。</translation>
    </message>
    <message>
        <source>{method} is made of trees; use bagging for another base learner.</source>
        <translation>{method}由树组成；要用其他基学习器，请使用 Bagging。</translation>
    </message>
    <message>
        <source>{method} takes one base learner, not {given}.</source>
        <translation>{method} 只接受一种基学习器，而不是 {given} 种。</translation>
    </message>
    <message>
        <source>{method}, pin {number}</source>
        <translation>{method}（固定 {number}）</translation>
    </message>
    <message>
        <source>{method}, round {n:,} of {all:,}</source>
        <translation>{method}，第 {n:,} 轮，共 {all:,} 轮</translation>
    </message>
    <message>
        <source>{method}, seed {seed}</source>
        <translation>{method}，随机种子 {seed}</translation>
    </message>
    <message>
        <source>{method}, {n:,} member|{method}, {n:,} members</source>
        <translation>{method}，{n:,} 个成员</translation>
    </message>
    <message>
        <source>{method}, {n:,} of {all:,} members</source>
        <translation>{method}，{all:,} 个成员中的 {n:,} 个</translation>
    </message>
    <message>
        <source>{missed:,} missed, {n:,} false alarm|{missed:,} missed, {n:,} false alarms</source>
        <translation>漏报 {missed:,} 个，误报 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} column|{n:,} columns</source>
        <translation>{n:,} 列</translation>
    </message>
    <message>
        <source>{n:,} cross-validated point|{n:,} cross-validated points</source>
        <translation>{n:,} 个交叉验证样本</translation>
    </message>
    <message>
        <source>{n:,} feature|{n:,} features</source>
        <translation>{n:,} 个特征</translation>
    </message>
    <message>
        <source>{n:,} fresh point|{n:,} fresh points</source>
        <translation>{n:,} 个新样本</translation>
    </message>
    <message>
        <source>{n:,} held-out point|{n:,} held-out points</source>
        <translation>{n:,} 个留出样本</translation>
    </message>
    <message>
        <source>{n:,} member counts|{n:,} members count</source>
        <translation>计入 {n:,} 个成员</translation>
    </message>
    <message>
        <source>{n:,} member|{n:,} members</source>
        <translation>{n:,} 个成员</translation>
    </message>
    <message>
        <source>{n:,} more</source>
        <translation>另外 {n:,} 个</translation>
    </message>
    <message>
        <source>{n:,} of {total:,} training points looks like another class.|{n:,} of {total:,} training points look like another class.</source>
        <translation>{total:,} 个训练样本中有 {n:,} 个更像其他类别。</translation>
    </message>
    <message>
        <source>{n:,} out-of-bag point|{n:,} out-of-bag points</source>
        <translation>{n:,} 个包外样本</translation>
    </message>
    <message>
        <source>{n:,} point is selected.|{n:,} points are selected.</source>
        <translation>已选中 {n:,} 个样本。</translation>
    </message>
    <message>
        <source>{n:,} point of {classes}|{n:,} points of {classes}</source>
        <translation>{n:,} 个样本：{classes}</translation>
    </message>
    <message>
        <source>{n:,} point of “{true}” decided as “{decided}”|{n:,} points of “{true}” decided as “{decided}”</source>
        <translation>{n:,} 个“{true}”样本被判为“{decided}”</translation>
    </message>
    <message>
        <source>{n:,} point, with the numeric target {name}|{n:,} points, with the numeric target {name}</source>
        <translation>{n:,} 个样本，数值目标为 {name}</translation>
    </message>
    <message>
        <source>{n:,} point|{n:,} points</source>
        <translation>{n:,} 个样本</translation>
    </message>
    <message>
        <source>{n:,} round|{n:,} rounds</source>
        <translation>{n:,} 轮</translation>
    </message>
    <message>
        <source>{n:,} row|{n:,} rows</source>
        <translation>{n:,} 行</translation>
    </message>
    <message>
        <source>{n:,} tie|{n:,} ties</source>
        <translation>{n:,} 个平票</translation>
    </message>
    <message>
        <source>{n:,} training point|{n:,} training points</source>
        <translation>{n:,} 个训练样本</translation>
    </message>
    <message>
        <source>{names} has shifted too.|{names} have shifted too.</source>
        <translation>{names}的分布也有偏移。</translation>
    </message>
    <message>
        <source>{names}: no log loss, which needs probabilities.</source>
        <translation>{names}：没有对数损失，因为它需要概率。</translation>
    </message>
    <message>
        <source>{names}: no members that predict on their own.</source>
        <translation>{names}：没有能单独预测的成员。</translation>
    </message>
    <message>
        <source>{names}: no two members to correlate.</source>
        <translation>{names}：没有可计算相关系数的两个成员。</translation>
    </message>
    <message>
        <source>{names}: nothing could be fitted and scored.</source>
        <translation>{names}：无法训练并评估。</translation>
    </message>
    <message>
        <source>{name} ({where})</source>
        <translation>{name}（{where}）</translation>
    </message>
    <message>
        <source>{name} as positive</source>
        <translation>以“{name}”为正类</translation>
    </message>
    <message>
        <source>{name} has the error ε = {error}, and earns α = {alpha}.</source>
        <translation>{name}的错误率 ε = {error}，得到 α = {alpha}。</translation>
    </message>
    <message>
        <source>{name} has {n:,} leaf, at depth {depth}.|{name} has {n:,} leaves, to depth {depth}.</source>
        <translation>{name} 有 {n:,} 个叶结点，深度为 {depth}。</translation>
    </message>
    <message>
        <source>{name} is best on {points}</source>
        <translation>{name}在 {points}上最好</translation>
    </message>
    <message>
        <source>{name} is decided from a score of {threshold}</source>
        <translation>得分不低于 {threshold} 时判为“{name}”</translation>
    </message>
    <message>
        <source>{name} is known</source>
        <translation>{name}已知</translation>
    </message>
    <message>
        <source>{name} is lowest, at {score}, but its lead may be chance.</source>
        <translation>{name} 最低，为 {score}，但它的领先可能出于偶然。</translation>
    </message>
    <message>
        <source>{name} is lowest, at {score}.</source>
        <translation>{name} 最低，为 {score}。</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>{name}缺失</translation>
    </message>
    <message>
        <source>{name} is no tree. Pick one that is on the timeline.</source>
        <translation>{name} 不是树。请在时间轴上选一棵树。</translation>
    </message>
    <message>
        <source>{name} is not {words}</source>
        <translation>{name}不是{words}</translation>
    </message>
    <message>
        <source>{name} is {words}</source>
        <translation>{name}是{words}</translation>
    </message>
    <message>
        <source>{name} makes no cuts. Pick a tree on the timeline.</source>
        <translation>{name} 不做划分。请在时间轴上选一棵树。</translation>
    </message>
    <message>
        <source>{name} takes the training RMSE from {before} to {after}.</source>
        <translation>{name}使训练 RMSE 从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>{name} takes the training loss from {before} to {after}.</source>
        <translation>{name} 使训练损失从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>{name}, by folds</source>
        <translation>{name}（交叉验证）</translation>
    </message>
    <message>
        <source>{name}, changed {time}</source>
        <translation>{name}，更改于 {time}</translation>
    </message>
    <message>
        <source>{name}, {n:,} member|{name}, {n:,} members</source>
        <translation>{name}，{n:,} 个成员</translation>
    </message>
    <message>
        <source>{name}, {n:,} of {all:,}</source>
        <translation>{name}，{n:,} / {all:,}</translation>
    </message>
    <message>
        <source>{name}, {n:,} round|{name}, {n:,} rounds</source>
        <translation>{name}，{n:,} 轮</translation>
    </message>
    <message>
        <source>{name}: {alone} alone, {ours} as an ensemble</source>
        <translation>{name}：单独 {alone}，集成 {ours}</translation>
    </message>
    <message>
        <source>{name}: {details}</source>
        <translation>{name}：{details}</translation>
    </message>
    <message>
        <source>{name}: {n:,} point, changed {time}|{name}: {n:,} points, changed {time}</source>
        <translation>{name}：{n:,} 个样本，更改于 {time}</translation>
    </message>
    <message>
        <source>{number:g} is not a number from 1 to {count:,}.</source>
        <translation>{number:g} 不是 1 到 {count:,} 之间的编号。</translation>
    </message>
    <message>
        <source>{number} of {steps}</source>
        <translation>{number} / {steps}</translation>
    </message>
    <message>
        <source>{n} finding|{n} findings</source>
        <translation>{n} 项发现</translation>
    </message>
    <message>
        <source>{n} missing value is filled in with the training points&apos; median or commonest category.|{n:,} missing values are filled in with the training points&apos; medians or commonest categories.</source>
        <translation>已用训练样本的中位数或最常见的取值填补 {n:,} 个缺失值。</translation>
    </message>
    <message>
        <source>{n} row is marked neither for training nor for testing, and is trained on: row {rows}.|{n:,} rows are marked neither for training nor for testing, and are trained on: rows {rows}.</source>
        <translation>有 {n:,} 行未标明用于训练还是测试，已用于训练，行号：{rows}。</translation>
    </message>
    <message>
        <source>{n} row with a missing value is left out: row {rows}.|{n:,} rows with missing values are left out: rows {rows}.</source>
        <translation>已略去 {n:,} 行含缺失值的数据，行号：{rows}。</translation>
    </message>
    <message>
        <source>{n} row without a label is left out: row {rows}.|{n:,} rows without a label are left out: rows {rows}.</source>
        <translation>已略去 {n:,} 行没有标记的数据，行号：{rows}。</translation>
    </message>
    <message>
        <source>{n} validation row is trained on, and only the test rows are held out.|{n:,} validation rows are trained on, and only the test rows are held out.</source>
        <translation>{n:,} 行验证数据用于训练，只留出测试数据。</translation>
    </message>
    <message>
        <source>{option} needs a numeric target, and the label holds classes. If they are numbers in a table, add --task regression.</source>
        <translation>{option} 需要数值目标，而标记是类别。如果它们是表格中的数，请加上 --task regression。</translation>
    </message>
    <message>
        <source>{option} needs classes, and the target is a number.</source>
        <translation>{option} 需要类别，而目标是数值。</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part}（共 {whole}）</translation>
    </message>
    <message>
        <source>{points:,} points with {n} feature, {held:,} held out. Classes: {classes}.|{points:,} points with {n} features, {held:,} held out. Classes: {classes}.</source>
        <translation>{points:,} 个样本，{n} 个特征，留出 {held:,} 个样本。类别：{classes}。</translation>
    </message>
    <message>
        <source>{points:,} points with {n} feature, {held:,} held out. The target runs from {low} to {high}.|{points:,} points with {n} features, {held:,} held out. The target runs from {low} to {high}.</source>
        <translation>{points:,} 个样本，{n} 个特征，留出 {held:,} 个样本。目标的范围是 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>{points}. {sentence}</source>
        <translation>{points}。{sentence}</translation>
    </message>
    <message>
        <source>{q:g} quantile</source>
        <translation>{q:g} 分位数</translation>
    </message>
    <message>
        <source>{right:,} of {total:,} right</source>
        <translation>分对 {right:,} / {total:,}</translation>
    </message>
    <message>
        <source>{rule} Mistakes are red.</source>
        <translation>{rule}分错的以红色显示。</translation>
    </message>
    <message>
        <source>{rule}, or a gap</source>
        <translation>{rule}，或缺失</translation>
    </message>
    <message>
        <source>{score} on {n:,} fresh points from the generator: {value}</source>
        <translation>生成器的 {n:,} 个新样本上的{score}：{value}</translation>
    </message>
    <message>
        <source>{sentence} You have changed {count:,}.</source>
        <translation>{sentence}你已改动 {count:,} 个。</translation>
    </message>
    <message>
        <source>{setting} cannot be “{value}” when the target is a class.</source>
        <translation>目标为类别时，{setting}不能是“{value}”。</translation>
    </message>
    <message>
        <source>{setting} cannot be “{value}” when the target is a number.</source>
        <translation>目标为数值时，{setting}不能是“{value}”。</translation>
    </message>
    <message>
        <source>{setting} must be a whole number, not {value:g}.</source>
        <translation>{setting}必须是整数，不能是 {value:g}。</translation>
    </message>
    <message>
        <source>{setting} must be from {low:,} to {high:,}, not {value:,}.</source>
        <translation>“{setting}”必须在 {low:,} 到 {high:,} 之间，不能是 {value:,}。</translation>
    </message>
    <message>
        <source>{setting} must be one of {choices}, not “{value}”.</source>
        <translation>“{setting}”必须是 {choices} 之一，不能是“{value}”。</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>分对 {share}</translation>
    </message>
    <message>
        <source>{shown} of the {all:,} members, evenly spaced</source>
        <translation>从 {all:,} 个成员中等间隔选出 {shown} 个</translation>
    </message>
    <message>
        <source>{shown} of the {counted:,} members are shown.</source>
        <translation>显示了 {counted:,} 个成员中的 {shown} 个。</translation>
    </message>
    <message>
        <source>{subject} accuracy {accuracy}</source>
        <translation>{subject}准确率 {accuracy}</translation>
    </message>
    <message>
        <source>{summary}, fitted elsewhere</source>
        <translation>{summary}，在别处训练</translation>
    </message>
    <message>
        <source>{title} answers</source>
        <translation>{title} 答案</translation>
    </message>
    <message>
        <source>{title} solutions</source>
        <translation>{title} 解答</translation>
    </message>
    <message>
        <source>{title} {where}</source>
        <translation>{title}（{where}）</translation>
    </message>
    <message>
        <source>{title} · {number} of {steps}</source>
        <translation>{title} · 第 {number}/{steps} 步</translation>
    </message>
    <message>
        <source>{title}: precision {precision}, recall {recall}, F1 {f1}, AUC {auc}, AP {average_precision}</source>
        <translation>{title}：查准率 {precision}，查全率 {recall}，F1 {f1}，AUC {auc}，AP {average_precision}</translation>
    </message>
    <message>
        <source>{title}: predicting {name}</source>
        <translation>{title}：预测 {name}</translation>
    </message>
    <message>
        <source>{title}: the points, without the model</source>
        <translation>{title}：仅样本，不含模型</translation>
    </message>
    <message>
        <source>{unit} {n:,} of {all:,}</source>
        <translation>{unit} {n:,} / {all:,}</translation>
    </message>
    <message>
        <source>± standard error</source>
        <translation>± 标准误</translation>
    </message>
    <message>
        <source>α against ε</source>
        <translation>α 随 ε 的变化</translation>
    </message>
    <message>
        <source>γ</source>
        <translation>γ</translation>
    </message>
    <message>
        <source>κ-error plot</source>
        <translation>κ-误差图</translation>
    </message>
    <message>
        <source>κ: how alike the two vote</source>
        <translation>κ：两者投票的一致程度</translation>
    </message>
    <message>
        <source>“{name}” cannot be both the label and a feature.</source>
        <translation>“{name}”不能既是标记又是特征。</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk.</source>
        <translation>磁盘上的“{name}”已被更改。</translation>
    </message>
    <message>
        <source>“{name}” has changes that are not saved.</source>
        <translation>“{name}”有未保存的更改。</translation>
    </message>
    <message>
        <source>“{name}” has no category “{word}”; it has {names}.</source>
        <translation>“{name}”没有取值“{word}”；它的取值有 {names}。</translation>
    </message>
    <message>
        <source>“{name}” has shifted: its training and held-out values differ by {distance}, where 100% is no overlap.</source>
        <translation>“{name}”的分布有偏移：它在训练样本和留出样本中的取值相差 {distance}（100% 表示完全不重叠）。</translation>
    </message>
    <message>
        <source>“{name}” holds a student’s answers.</source>
        <translation>“{name}”中保存着学生的答案。</translation>
    </message>
    <message>
        <source>“{name}” is being read, so write to another file.</source>
        <translation>正在读取“{name}”，请写入另一个文件。</translation>
    </message>
    <message>
        <source>“{name}” is built in or saved, and only a table has a label column, a sheet, an encoding, a test file, or types and gaps to choose.</source>
        <translation>“{name}”是内置示例或已保存的实验；只有表格才能指定标记列、工作表、编码、测试文件、列的类型或缺失值的处理方式。</translation>
    </message>
    <message>
        <source>“{name}” is built in or saved, and only a table&apos;s task can be chosen.</source>
        <translation>“{name}”是内置或已保存的数据，只有表格才能选择任务。</translation>
    </message>
    <message>
        <source>“{name}” is decided wherever its score is at least {threshold}.</source>
        <translation>得分不低于 {threshold} 时判为“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” is not one of: {names}.</source>
        <translation>“{name}”不在可选范围内：{names}。</translation>
    </message>
    <message>
        <source>“{name}” may have changed on disk since this work was opened or saved. Replacing it loses any such changes.</source>
        <translation>自这项工作打开或保存以来，磁盘上的“{name}”可能已被更改。如有更改，替换它会使其丢失。</translation>
    </message>
    <message>
        <source>“{name}” may leak the answer: alone it explains {alone} of the target&apos;s variance, and the other features together {others}.</source>
        <translation>“{name}”可能泄漏了答案：单凭它就能解释目标值方差的 {alone}，而其余特征合起来只能解释 {others}。</translation>
    </message>
    <message>
        <source>“{name}” needs a numeric target, and this data has classes.</source>
        <translation>“{name}”需要数值目标，而这份数据的目标是类别。</translation>
    </message>
    <message>
        <source>“{name}” needs a score of {threshold}.</source>
        <translation>判为“{name}”需要得分达到 {threshold}。</translation>
    </message>
    <message>
        <source>“{name}” needs classes, and this target is a number.</source>
        <translation>“{name}”需要类别，而这里的目标是数值。</translation>
    </message>
    <message>
        <source>“{name}” scores {usual} on average, and {score} here.</source>
        <translation>“{name}”的平均得分为 {usual}，此处为 {score}。</translation>
    </message>
    <message>
        <source>“{name}”, open earlier, has changes that are not saved.</source>
        <translation>先前打开的“{name}”有未保存的更改。</translation>
    </message>
    <message>
        <source>“{typed}” is not a finite number.</source>
        <translation>“{typed}”不是有限的数值。</translation>
    </message>
    <message>
        <source>“{word}” is not a round from 1 to {most}.</source>
        <translation>“{word}”不是 1 到 {most} 之间的轮次。</translation>
    </message>
</context>
</TS>
