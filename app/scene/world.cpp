#include "app/scene/world.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace tercet {

namespace {

constexpr std::array<std::pair<const char*, const char*>, 10> worldNames{{
    {"garden", QT_TRANSLATE_NOOP("World", "The Garden")},
    {"frost", QT_TRANSLATE_NOOP("World", "Frost Peaks")},
    {"harbour", QT_TRANSLATE_NOOP("World", "The Harbour")},
    {"night", QT_TRANSLATE_NOOP("World", "Lantern Lake")},
    {"desert", QT_TRANSLATE_NOOP("World", "The Oasis")},
    {"autumn", QT_TRANSLATE_NOOP("World", "Amber Woods")},
    {"cave", QT_TRANSLATE_NOOP("World", "Crystal Cave")},
    {"reef", QT_TRANSLATE_NOOP("World", "Coral Reef")},
    {"sky", QT_TRANSLATE_NOOP("World", "Sky Isles")},
    {"castle", QT_TRANSLATE_NOOP("World", "The Castle")},
}};

QPointF readPoint(const QJsonValue& pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

Tones readTones(const QJsonValue& shades)
{
    return {shades[0].toString(), shades[1].toString(), shades[2].toString()};
}

Drift readDrift(const QJsonValue& drift)
{
    const QStringList motions{"fall", "rise", "glide", "twinkle"};
    const QJsonValue area = drift["area"];
    return {":/worlds/drift/" + drift["picture"].toString() + ".svg",
            static_cast<Drift::Motion>(std::max<qsizetype>(0, motions.indexOf(drift["motion"].toString()))),
            drift["count"].toInt(),
            drift["size"].toDouble(),
            {readPoint(area), QSizeF(area[2].toDouble(), area[3].toDouble())}};
}

WorldMap readMap(const QJsonValue& json)
{
    WorldMap map{.chest = readPoint(json["chest"])};
    for (const QJsonValue point : json["lane"].toArray())
        map.lane.append(readPoint(point));
    for (const QJsonValue stop : json["stops"].toArray())
        map.stops.push_back(stop.toInt());
    return map;
}

World readWorld(const QString& id)
{
    World world{.id = id};
    QFile file(world.pathOf("world.json"));
    const QJsonDocument json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    world.sky = json["sky"].toString();
    world.horizon = json["horizon"].toString();
    world.ground = json["ground"].toString();
    world.rim = readTones(json["rim"]);
    world.accent = readTones(json["accent"]);
    for (const QJsonValue drift : json["drift"].toArray())
        world.drift.push_back(readDrift(drift));
    world.map = readMap(json["map"]);
    return world;
}

} // namespace

QString World::name() const
{
    for (const auto& [known, title] : worldNames) {
        if (id == known)
            return QCoreApplication::translate("World", title);
    }
    return {};
}

const World& worldNamed(const QString& id)
{
    static std::map<QString, World> worlds;
    if (const auto known = worlds.find(id); known != worlds.end())
        return known->second;
    const bool exists = QFile::exists(World{.id = id}.pathOf("world.json"));
    return worlds[id] = readWorld(exists ? id : "garden");
}

} // namespace tercet
