//! A guess at how well white stands in a tafl position.

use super::Tafl;
use crate::computer::score::Score;
use crate::rules::tafl::Position;
use crate::rules::{Direction, Side, Square, Squares};

fn count(squares: Squares) -> Score {
    squares.len() as Score
}

impl Tafl {
    /// In tenths of a point.
    pub(super) fn for_white(&self, position: &Position) -> Score {
        let weights = &self.weights;
        weights.to_move[position.turn]
            + self.soldiers(position)
            + self.cordon(position)
            + self.king_route(position)
            + self.king_room(position)
    }

    fn soldiers(&self, position: &Position) -> Score {
        let (table, weights) = (&self.table, &self.weights);
        let (attackers, defenders) = (position.pieces.black, position.defenders());
        let ways = table.soldier_ways(position);
        let beside_king = count(position.king.beside() & attackers);
        weights.defender * count(defenders)
            + weights.attacker * count(attackers)
            + weights.defenders_reach * count(table.reach(defenders, ways))
            + weights.attackers_reach * count(table.reach(attackers, ways))
            + weights.post[0] * count(attackers & self.posts[0])
            + weights.post[1] * count(attackers & self.posts[1])
            + weights.attacker_on_edge * count(attackers & table.edge)
            + weights.beside_king[beside_king.min(3) as usize]
    }

    /// How well the attackers hold together, and hold white in.
    fn cordon(&self, position: &Position) -> Score {
        let (weights, attackers) = (&self.weights, position.pieces.black);
        let sideways = attackers.shift(Direction::Right) | attackers.shift(Direction::Left);
        let diagonal = sideways.shift(Direction::Up) | sideways.shift(Direction::Down);
        let open = self.table.board - attackers;
        let widen = |squares: Squares| squares | (squares.beside() & open);
        let spread = widen(widen(position.pieces.white));
        weights.link * count(diagonal & attackers)
            + weights.lone_attacker * count(attackers - diagonal - attackers.beside())
            + weights.spread[0] * count(spread)
            + weights.spread[1] * count(widen(widen(spread)))
    }

    /// How soon the king would reach a goal if nothing else moved, and how freely he moves.
    fn king_route(&self, position: &Position) -> Score {
        let (table, weights) = (&self.table, &self.weights);
        let ways = table.king_ways(position);
        let mut front = self.king_targets(position);
        let mut seen = front | position.king;
        let middle = table.row.start.size() / 2;
        let advance = |king: Square| king.file().abs_diff(middle) + king.rank().abs_diff(middle);
        let mut score = weights.king_target * count(front)
            + weights.king_advance * Score::from(position.king.first().map_or(0, advance));
        let route = match position.turn {
            Side::White => &weights.route_to_move,
            Side::Black => &weights.route_waiting,
        };
        for (moves, worth) in route.iter().enumerate() {
            if moves > 0 {
                front = table.reach(front, ways) - seen;
                seen |= front;
            }
            if front.meets(table.goals) {
                score += worth;
                break;
            }
        }
        score
    }

    /// The part of the board that the attackers have not shut off from the king. His own soldiers
    /// can step aside, so they are no obstacle.
    fn king_room(&self, position: &Position) -> Score {
        let (table, weights) = (&self.table, &self.weights);
        let open = table.board - position.pieces.black;
        let widen = |room: Squares| room | (room.beside() & open);
        let near = widen(widen(widen(position.king)));
        let (mut room, mut steps) = (near, 0);
        while widen(room) != room {
            steps += Score::from(!room.meets(table.goals));
            room = widen(room);
        }
        let goals = match count(room & table.goals).min(4) {
            0 => weights.shut_in,
            goals => weights.open_goal * goals + weights.step_to_goal * steps,
        };
        goals
            + weights.attacker_near_king * count(near.beside() & position.pieces.black)
            + weights.near_room * count(near)
            + weights.room * count(room)
    }
}
