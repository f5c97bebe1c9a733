#include "core/sokoban/screenshot/casting.h"

#include "core/sokoban/screenshot/likeness.h"
#include "core/sokoban/screenshot/members.h"

#include <algorithm>
#include <cmath>

namespace tercet::sokoban::screenshot {
namespace {

/// So many of the most distinct groups are tried as the model of each role.
constexpr std::size_t maxModels = 8;
constexpr int noModel = -1;

// Costs, in the points of Casting::cost. These and the weights below are tuned with `bench-pictures
// --tuning`.
constexpr double strangerCost = 3;
constexpr double unequalCountsCost = 3;
constexpr double noKeeperCost = 5;
constexpr double deadBoxCost = 1.5;
constexpr double keeperOnGoalCost = 0.8;

/// The member that stands for each role. Every other member takes the role of the model that it is most like.
struct Models {
    int floor = noModel;
    int box = noModel;
    int boxOnGoal = noModel;
    int goal = noModel;
    int keeper = noModel;
};

/// The cost of a tile that is `share` of the unit away from what it is taken for.
double misfit(double share)
{
    const double capped = std::min(share, 1.0);
    return strangerCost * capped * std::sqrt(capped);
}

/// A branch-and-bound search over the models. No cost is negative, so a partial sum is a bound.
class Caster {
public:
    Caster(const Grouping& grouping, const Room& room, std::vector<Member> members, double maxCost)
        : m_grouping(&grouping),
          m_room(&room),
          m_members(std::move(members)),
          m_distances({memberCount(), memberCount()}),
          m_bound(maxCost)
    {
        for (const Cell pair : m_distances.size())
            m_distances[pair] = std::max(0.5, lookOf(pair.x).distanceTo(lookOf(pair.y)));
    }

    std::optional<Casting> run()
    {
        constexpr int maxFloorModels = 3;
        for (int floor = 0; floor < std::min(memberCount(), maxFloorModels); ++floor) {
            m_candidates = distinctMembers(floor);
            m_marks.clear();
            for (int member = 0; member < memberCount(); ++member)
                m_marks.push_back(markInMiddle(lookOf(member), lookOf(floor)));
            for (const int box : m_candidates) {
                for (const int boxOnGoal : m_candidates) {
                    if (box != boxOnGoal)
                        tryBoxes({floor, box, boxOnGoal});
                }
            }
        }
        return m_best;
    }

private:
    [[nodiscard]] int memberCount() const { return static_cast<int>(m_members.size()); }
    [[nodiscard]] const Look& lookOf(int member) const { return m_grouping->looks[m_members[member].group]; }
    [[nodiscard]] double distance(int a, int b) const { return m_distances[{a, b}]; }
    [[nodiscard]] double unitOf(const Models& models) const
    {
        return distance(models.box != noModel ? models.box : models.boxOnGoal, models.floor);
    }
    /// From 0 for a piece that is the same upside down, to 1.
    [[nodiscard]] double lopsidedness(int member, int floor) const
    {
        return std::min(1.0, m_members[member].lopsidedness / distance(member, floor));
    }

    /// Farthest-point sampling from the floor, and noModel.
    [[nodiscard]] std::vector<int> distinctMembers(int floor) const
    {
        std::vector<double> gaps(m_members.size());
        std::ranges::transform(m_members, gaps.begin(),
                               [](const Member& member) { return 1 + (2 * member.wallDistance); });
        std::vector<int> chosen;
        for (int last = floor; chosen.size() < std::min(maxModels, m_members.size() - 1);
             chosen.push_back(last)) {
            for (int member = 0; member < memberCount(); ++member)
                gaps[member] = member == last ? 0 : std::min(gaps[member], distance(member, last));
            last = static_cast<int>(std::ranges::max_element(gaps) - gaps.begin());
        }
        chosen.push_back(noModel);
        return chosen;
    }

    void tryBoxes(Models models)
    {
        const double unit = unitOf(models);
        const int anyBox = models.box != noModel ? models.box : models.boxOnGoal;
        // The floor is common, and plainer than a box or a wall.
        double cost =
            0.7 * std::log(static_cast<double>(m_members.front().count()) / m_members[models.floor].count());
        cost +=
            0.5 *
            std::max(0.0, std::log((lookOf(models.floor).contrast() + 5) / (lookOf(anyBox).contrast() + 5)));
        cost += 0.6 * std::clamp(std::log((lookOf(models.floor).contrast() + 5) /
                                          (m_grouping->looks[m_room->wallGroups.front()].contrast() + 5)),
                                 0.0, 1.5);
        cost += 0.4 * lopsidedness(anyBox, models.floor);
        // A box stands out from the floor by more than noise does.
        constexpr double clearDistance = 15;
        cost += 2 * std::max(0.0, std::log(clearDistance / unit));
        cost += m_room->wallLinks.empty() ? 0 : 0.6 * misfit(std::ranges::max(m_room->wallLinks) / unit);
        if (models.box == noModel) {
            cost += 1.5;
        } else if (models.boxOnGoal != noModel && cost < m_bound) {
            // A box on a goal has the shape of a box, and hides the floor about as much.
            cost +=
                0.2 +
                (3 * (1 - shapeLikeness(lookOf(models.box), lookOf(models.boxOnGoal), lookOf(models.floor))));
            cost += 2 * std::max(0.0, std::log(0.35 * unit / distance(models.boxOnGoal, models.floor)));
            cost += std::max(0.0, std::log((lookOf(models.box).contrast() + 5) /
                                           (lookOf(models.boxOnGoal).contrast() + 5)) -
                                      0.5);
        }
        // What looks like the walls is one of them.
        for (const int box : {models.box, models.boxOnGoal}) {
            if (box != noModel)
                cost += 2 * std::max(0.0, 1 - (m_members[box].wallDistance / (0.5 * unit)));
        }
        for (const int goal : m_candidates) {
            models.goal = goal;
            if (cost < m_bound && (goal == noModel || (goal != models.box && goal != models.boxOnGoal)))
                tryGoal(models, cost);
        }
    }

    void tryGoal(Models models, double cost)
    {
        if (models.goal != noModel) {
            // A goal is more like the floor than a box is, and goals lie together more often than boxes do.
            const Member& goal = m_members[models.goal];
            cost += 0.8 * std::clamp(std::log(distance(models.goal, models.floor) / unitOf(models)) + 0.5,
                                     0.0, 1.5);
            cost += 0.4 * (lopsidedness(models.goal, models.floor) + 1 -
                           (static_cast<double>(goal.huddled) / goal.count()));
        }
        for (const int keeper : m_candidates) {
            models.keeper = keeper;
            if (cost >= m_bound)
                return;
            if (keeper == noModel)
                tryModels(models, cost + noKeeperCost);
            else if (m_members[keeper].count() == 1 && keeper != models.box && keeper != models.boxOnGoal &&
                     keeper != models.goal)
                tryModels(models, cost + keeperCost(models));
        }
    }

    /// Of two kinds of box, the one on a goal shows or resembles the goal, and lies nearer to other goals.
    [[nodiscard]] double placedBoxCost(const Models& models) const
    {
        const double shows = showsGoal(lookOf(models.boxOnGoal), lookOf(models.box), lookOf(models.goal),
                                       lookOf(models.floor));
        const auto besideGoals = [&](int member) {
            const auto isBeside = [&](Cell cell) {
                return std::ranges::any_of(allDirections, [&](Direction way) {
                    return m_grouping->groupAt.valueAt(cell + way, -1) == m_members[models.goal].group;
                });
            };
            return static_cast<double>(std::ranges::count_if(m_members[member].cells, isBeside)) /
                   m_members[member].count();
        };
        return std::max(0.0, -1.5 * shows) +
               std::max(0.0, 0.4 * (besideGoals(models.box) - besideGoals(models.boxOnGoal)));
    }

    /// A keeper has a head and feet, and is more than a spoilt copy of another tile.
    [[nodiscard]] double keeperCost(const Models& models) const
    {
        double nearest = m_members[models.keeper].wallDistance;
        for (const int other : {models.floor, models.box, models.boxOnGoal, models.goal}) {
            if (other != noModel)
                nearest = std::min(nearest, distance(models.keeper, other));
        }
        return (0.8 * (1 - lopsidedness(models.keeper, models.floor))) +
               (3 * std::max(0.0, 1 - (nearest / (0.3 * unitOf(models)))));
    }

    void tryModels(const Models& models, double cost)
    {
        const std::array<std::pair<int, Role>, 4> choices{{{models.floor, Role::Floor},
                                                           {models.box, Role::Box},
                                                           {models.boxOnGoal, Role::BoxOnGoal},
                                                           {models.goal, Role::Goal}}};
        m_roles.assign(m_members.size(), Role::Wall);
        for (int member = 0; member < memberCount() && cost < m_bound; ++member) {
            if (member == models.keeper) {
                m_roles[member] = Role::Keeper;
                continue;
            }
            double nearest = m_members[member].wallDistance;
            for (const auto& [model, role] : choices) {
                if (model != noModel && (model == member || distance(member, model) < nearest)) {
                    nearest = model == member ? 0 : distance(member, model);
                    m_roles[member] = role;
                }
            }
            cost += misfit(nearest / unitOf(models)) * (1 + (0.4 * std::log(m_members[member].count())));
            if (m_roles[member] == Role::Floor)
                cost += 1.5 * std::clamp((m_marks[member] - 4) / 8, 0.0, 1.0);
        }
        if (cost < m_bound)
            cost += countsCost(models.keeper);
        if (cost < m_bound && models.goal != noModel && models.box != noModel && models.boxOnGoal != noModel)
            cost += placedBoxCost(models);
        if (cost < m_bound)
            cost += deadBoxCost * std::min(3, deadBoxes(m_grouping->groupAt.size(), m_members, m_roles));
        if (cost >= m_bound)
            return;
        m_bound = cost;
        m_best = {.cost = cost, .unit = unitOf(models)};
        for (int member = 0; member < memberCount(); ++member)
            m_best->roles[m_members[member].group] = m_roles[member];
    }

    /// It also puts the keeper on a goal if one is missing.
    double countsCost(int keeper)
    {
        std::array<int, allRoles.size()> counts{};
        std::array<int, allRoles.size()> atWall{};
        for (int member = 0; member < memberCount(); ++member) {
            counts[indexOf(m_roles[member])] += m_members[member].count();
            atWall[indexOf(m_roles[member])] += m_members[member].atWall;
        }
        const int boxes = counts[indexOf(Role::Box)];
        const int surplus = boxes - counts[indexOf(Role::Goal)];
        // With few boxes, equal counts may be chance.
        double cost = 1.5 / std::max(1, boxes);
        // Boxes on goals and walls are free of that check, and must not explain a room away.
        cost += 0.7 * std::log(1 + (counts[indexOf(Role::BoxOnGoal)] / (boxes + 3.0)));
        const auto cells = static_cast<double>(m_room->cells.size());
        cost += 4 * std::log(cells / (cells - counts[indexOf(Role::Wall)]));
        if (surplus == 1 && keeper != noModel) {
            m_roles[keeper] = Role::KeeperOnGoal;
            cost += keeperOnGoalCost;
        } else if (surplus != 0) {
            cost += unequalCountsCost + std::min(3.0, 0.3 * std::abs(surplus));
        }
        // If no piece touches the walls, or placed boxes line them, they are rather a background, and the
        // real walls are in the room.
        if (atWall[indexOf(Role::Box)] + atWall[indexOf(Role::Goal)] + atWall[indexOf(Role::Keeper)] == 0)
            cost += std::min(4.0, 1.5 + (0.5 * boxes));
        return cost +
               (atWall[indexOf(Role::BoxOnGoal)] > std::max(4, 2 * atWall[indexOf(Role::Floor)]) ? 3 : 0);
    }

    const Grouping* m_grouping;
    const Room* m_room;
    /// The most common first.
    std::vector<Member> m_members;
    Grid<double> m_distances;
    /// For the floor that is being tried: the members that may be models, and each member's `markInMiddle`.
    std::vector<int> m_candidates;
    std::vector<double> m_marks;
    std::vector<Role> m_roles;
    double m_bound;
    std::optional<Casting> m_best;
};

} // namespace

std::optional<Casting> castRoles(const Grouping& grouping, const Room& room, double maxCost)
{
    std::vector<Member> members = membersOf(grouping, room);
    if (members.empty())
        return std::nullopt;
    // On the right grid, tiles repeat.
    std::size_t tiles = room.cells.size();
    for (const int group : room.wallGroups)
        tiles += grouping.cells[group].size();
    const double variety =
        static_cast<double>(members.size() + room.wallGroups.size()) / static_cast<double>(tiles);
    const double varietyCost = 5 * std::max(0.0, variety - 0.3);
    if (varietyCost >= maxCost)
        return std::nullopt;
    std::optional<Casting> casting = Caster(grouping, room, std::move(members), maxCost - varietyCost).run();
    if (casting)
        casting->cost += varietyCost;
    return casting;
}

} // namespace tercet::sokoban::screenshot
