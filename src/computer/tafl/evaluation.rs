//! A guess at how well white stands in a tafl position, in tenths of a point.

use super::Tafl;
use super::survey::{Survey, count};
use crate::computer::score::Score;
use crate::rules::tafl::Position;
use crate::rules::{Direction, Side, Squares};

impl Tafl {
    pub(super) fn for_white(&self, position: &Position) -> Score {
        let survey = self.survey(position);
        let fitted = self.fitted(position, &survey);
        self.with_net(fitted, position, &survey)
    }

    /// The part that is linear in the weights.
    #[inline]
    pub(super) fn fitted(&self, position: &Position, survey: &Survey) -> Score {
        self.weights.to_move[position.turn]
            + self.soldiers(position, survey)
            + self.threats(position, survey)
            + self.cordon(position, survey)
            + self.king_danger(position, survey)
            + self.king_route(position, survey)
            + self.king_room(position, survey)
    }

    fn soldiers(&self, position: &Position, survey: &Survey) -> Score {
        let weights = &self.weights;
        let (attackers, defenders) = (position.pieces.black, position.defenders());
        let size = Score::from(self.table.row.start.size());
        weights.defender * count(defenders)
            + weights.attacker * count(attackers)
            + weights.few_defenders * (size / 2 + 1 - count(defenders)).max(0)
            + weights.few_attackers * (2 * size - 4 - count(attackers)).max(0)
            + self.places.worth(position.king, &weights.king_on)
            + self.places.worth(defenders, &weights.defender_on)
            + self.places.worth(attackers, &weights.attacker_on)
            + weights.defenders_reach * count(survey.reach.white)
            + weights.attackers_reach * count(survey.reach.black)
            + weights.shared_reach * count(survey.reach.white & survey.reach.black)
    }

    fn threats(&self, position: &Position, survey: &Survey) -> Score {
        let by = |side: Side, reach: Squares| {
            let squares = self.capturing_squares(position, side);
            let threats = &self.weights.threats[side];
            threats.chance * count(squares)
                + threats.capture[usize::from(side != position.turn)] * count(squares & reach)
        };
        by(Side::White, survey.reach.white | survey.king_targets)
            + by(Side::Black, survey.reach.black)
    }

    /// How well the attackers hold together, and hold white in.
    fn cordon(&self, position: &Position, survey: &Survey) -> Score {
        let (weights, attackers) = (&self.weights, position.pieces.black);
        let sideways = attackers.shift(Direction::Right) | attackers.shift(Direction::Left);
        let diagonal = sideways.shift(Direction::Up) | sideways.shift(Direction::Down);
        let [close, far] = survey.spread;
        let between = |way: Direction| far.shift(way) & far.shift(way.opposite());
        let outflanked = attackers & (between(Direction::Up) | between(Direction::Right));
        weights.link * count(diagonal & attackers)
            + weights.lone_attacker * count(attackers - diagonal - attackers.beside())
            + weights.outflanked * count(outflanked)
            + weights.spread[0] * count(close)
            + weights.spread[1] * count(far)
            + weights.defender_outside * count(position.pieces.white - survey.pen)
    }

    fn king_danger(&self, position: &Position, survey: &Survey) -> Score {
        let (weights, sides) = (&self.weights, position.king.beside());
        let held = count(sides & position.pieces.black).min(3) as usize;
        let open = count(sides & survey.reach.black);
        let waiting = usize::from(position.turn == Side::White);
        weights.beside_king[held]
            + weights.side_in_reach[waiting][held] * open
            + weights.guard * count(sides & position.pieces.white)
    }

    /// How soon the king would reach a goal if nothing else moved, and how freely he moves.
    fn king_route(&self, position: &Position, survey: &Survey) -> Score {
        let (table, weights) = (&self.table, &self.weights);
        let ways = table.king_ways(position);
        let one = survey.king_targets;
        let two = one | table.reach(one, ways);
        let three = two | table.reach(two, ways);
        let waiting = usize::from(position.turn == Side::Black);
        let moves = [one, two, three]
            .iter()
            .position(|reached| reached.meets(table.goals));
        moves.map_or(0, |moves| weights.route[waiting][moves])
            + weights.king_reach[0] * count(one)
            + weights.king_reach[1] * count(two)
            + weights.king_reach[2] * count(three)
            + weights.king_edge[0] * count(one & table.edge)
            + weights.king_edge[1] * count(two & table.edge)
            + weights.goal_in_three * count(three & table.goals).min(4)
            + weights.free_square * count(two - survey.reach.black)
    }

    fn king_room(&self, position: &Position, survey: &Survey) -> Score {
        let (table, weights) = (&self.table, &self.weights);
        let Survey {
            near, pen, room, ..
        } = *survey;
        let goals = |squares: Squares| count(squares & table.goals).min(4);
        let gaps = (pen.beside() & survey.gaps) - pen;
        weights.open_goal * goals(room)
            + weights.goal_in_pen * goals(pen)
            + weights.shut_in * Score::from(!room.meets(table.goals))
            + weights.penned * Score::from(!pen.meets(table.goals))
            + weights.gap * count(gaps)
            + weights.attacker_near_king * count(near.beside() & position.pieces.black)
            + weights.defender_near_king * count(near & position.pieces.white)
            + weights.near_room * count(near)
            + weights.pen * count(pen)
            + weights.room * count(room)
    }
}
