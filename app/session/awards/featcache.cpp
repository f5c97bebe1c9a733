#include "app/session/awards/featcache.h"

#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/catalog/way.h"

#include <QCryptographicHash>

namespace tercet {
namespace {

/// About half a second. Only a level that was made to be costly takes more, and quitting waits for a replay.
constexpr Effort maxEffortForFeats = 500'000'000;

QByteArray cacheChecksum(const QByteArray& lines)
{
    return QCryptographicHash::hash(lines, QCryptographicHash::Sha256).toHex();
}

/// Null if none count.
const Feats* featsFor(const ScoreEntry& game)
{
    const Result<const Mode*> mode = modeNamed(game.mode.toStdString());
    return mode && game.credit() == Credit::Full ? descriptorOf(**mode).feats : nullptr;
}

QByteArray cacheKey(const ScoreEntry& game, const Feats& feats)
{
    return game.mode.toUtf8() + '/' + QByteArray::number(feats.version) + '/' + game.fingerprint.toUtf8();
}

} // namespace

FeatCache FeatCache::fromText(const QByteArray& text)
{
    FeatCache cache;
    const qsizetype start = text.indexOf('\n') + 1;
    const QByteArray lines = text.mid(start);
    if (text.left(start) != cacheChecksum(lines) + '\n')
        return cache;
    for (const QByteArray& line : lines.trimmed().split('\n')) {
        const QByteArrayList words = line.split(' ');
        FeatValues& values = cache.m_values[words.front()];
        for (const QByteArray& word : words.mid(1))
            values.push_back(word.toLongLong());
    }
    return cache;
}

QByteArray FeatCache::text() const
{
    QByteArray lines;
    for (auto entry = m_values.begin(); entry != m_values.end(); ++entry) {
        lines += entry.key();
        for (const Score value : entry.value())
            lines += ' ' + QByteArray::number(qlonglong{value});
        lines += '\n';
    }
    return cacheChecksum(lines) + '\n' + lines;
}

bool FeatCache::lacks(const ScoreEntry& game) const
{
    const Feats* const feats = featsFor(game);
    return feats != nullptr && !m_values.contains(cacheKey(game, *feats));
}

void FeatCache::add(const ScoreEntry& game)
{
    const Feats* const feats = featsFor(game);
    if (feats == nullptr)
        return;
    const Result<Way> way =
        readWayText(normalized(game.record.toStdString())).and_then([](const WayText& text) {
            return checkWay(text, maxEffortForFeats);
        });
    const bool isOfItsMode = way && descriptorOf(way->record.level->mode()).feats == feats;
    m_values.insert(cacheKey(game, *feats), isOfItsMode ? feats->find(way->record) : FeatValues());
}

FeatValues FeatCache::of(const ScoreEntry& game) const
{
    const Feats* const feats = featsFor(game);
    return feats != nullptr ? m_values.value(cacheKey(game, *feats)) : FeatValues();
}

} // namespace tercet
