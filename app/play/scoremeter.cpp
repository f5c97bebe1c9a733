#include "app/play/scoremeter.h"

#include "app/play/tileui.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

namespace tercet {

Gauge scoreMeter(Score score, Score target, const std::optional<StarScores>& stars,
                 const std::optional<Best>& best)
{
    Gauge meter{.label = QCoreApplication::translate("Scoring", "Score"),
                .value = numberText(score),
                .note = bestScoreText(best),
                .kind = Gauge::Kind::Meter};
    if (!stars)
        return meter;
    // The stars keep their places, so that they never overlap, and the bar fills at its own pace between
    // them.
    meter.starMarks = {0.38, 0.68, 0.98};
    const std::array thresholds{target > 0 && target < stars->two ? target : stars->two / 2, stars->two,
                                stars->three};
    meter.progress = 1;
    for (int star = 2; star >= 0; --star) {
        const Score from = star > 0 ? thresholds[star - 1] : 0;
        const qreal start = star > 0 ? meter.starMarks[star - 1] : 0;
        if (score < thresholds[star])
            meter.progress = start + ((meter.starMarks[star] - start) * static_cast<qreal>(score - from) /
                                      static_cast<qreal>(std::max<Score>(1, thresholds[star] - from)));
    }
    return meter;
}

} // namespace tercet
