//! Which of Encircle's many turns to try, and in what order.
//!
//! A pawn matters near the other king. Of all the squares far from him one will do, for a turn that
//! must not harm the mover. Colours matter only to the escape.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::computer::game::{Breadth, Candidate};
use crate::rules::encircle::{Colour, Position};
use crate::rules::{Move, Square, Squares};

pub(super) fn list(position: &Position, breadth: Breadth, list: &mut Vec<Candidate>) {
    let (from, enemy) = (
        position.kings[position.turn],
        position.kings[position.turn.other()],
    );
    let steps = match breadth {
        Breadth::Root => 3,
        Breadth::Inner(2..) => 2,
        Breadth::Inner(_) | Breadth::Answers => 1,
        // A turn fills two squares at most.
        _ if position.empty.count_around(enemy) > 2 => return,
        Breadth::Threats | Breadth::Captures => 0,
    };
    let free = position.empty | Squares::of(from);
    // Taking the most plentiful colour keeps every colour at hand.
    let mut colours: ArrayVec<Colour, 5> = position.left.colours().collect();
    colours.sort_by_key(|&colour| Reverse(position.left.of(colour)));
    let mut turns = Turns {
        position,
        enemy,
        steps,
        colours,
        list,
    };
    for to in position.targets() {
        let mut step = Move::new(from, to);
        if position.empty.contains(to) {
            turns.add(step, free - Squares::of(to));
            continue;
        }
        let beside_enemy = position.steps(position.turn.other());
        for shift in beside_enemy | furthest(position.empty - beside_enemy, to) {
            step.shift = Some(shift);
            turns.add(step, free - Squares::of(shift));
        }
    }
}

struct Turns<'a> {
    position: &'a Position,
    enemy: Square,
    /// How many steps from the enemy to place pawns; 0 for only the pawn that shuts him in.
    steps: u8,
    /// Those left in the box, the most plentiful first.
    colours: ArrayVec<Colour, 5>,
    list: &'a mut Vec<Candidate>,
}

impl Turns<'_> {
    /// Adds the turns that begin with `step`, which leaves `free` empty.
    fn add(&mut self, step: Move, free: Squares) {
        let ways_out = Squares::of(self.enemy).grown() & free;
        let may_place = !self.colours.is_empty();
        let shuts_in = ways_out.is_empty() || (may_place && !ways_out.has_several());
        if self.steps == 0 && !shuts_in {
            return;
        }
        let own_ways = Squares::of(step.to()).grown();
        let promise = 300 * free.count_around(step.to()) as i32;
        if !may_place {
            self.list.push(Candidate {
                play: step,
                promise: promise + forcing(shuts_in),
            });
            return;
        }
        let near = (1..self.steps).fold(ways_out, |near, _| near.grown() & free);
        let mut squares = near;
        if self.steps > 0 || near.is_empty() {
            squares |= furthest(free - near, step.to());
        }
        if self.steps > 1 && self.position.options.escape {
            squares |= own_ways & free;
        }
        for square in squares {
            let blocks = ways_out.contains(square);
            let harm = 120 * free.count_around(square) as i32 + if blocks { 900 } else { 0 };
            let cost = if own_ways.contains(square) { 600 } else { 0 };
            let promise =
                promise + harm - cost + forcing(shuts_in && (blocks || ways_out.is_empty()));
            self.place(step, square, promise);
        }
    }

    fn place(&mut self, step: Move, square: Square, promise: i32) {
        let mut add = |colour| {
            let mut play = step;
            play.pawn = Some((colour, square));
            self.list.push(Candidate { play, promise });
        };
        if !self.position.options.escape {
            return add(self.colours[0]);
        }
        // Only pawns that touch can make a pair, so the colours that touch none are all alike.
        let touching = Squares::of(square).grown();
        let shifted = step.shift.is_some_and(|shift| touching.contains(shift));
        let could_pair = |colour: &Colour| {
            let pawns = self.position.pawns[*colour as usize];
            pawns.meets(touching) || (shifted && pawns.contains(step.to()))
        };
        let colours = self.colours.iter().copied();
        let lone = colours.clone().find(|colour| !could_pair(colour));
        lone.into_iter().for_each(&mut add);
        if lone.is_none() || touching.grown().contains(step.to()) {
            colours.filter(could_pair).for_each(add);
        }
    }
}

fn forcing(shuts_in: bool) -> i32 {
    if shuts_in { 2 * Candidate::FORCING } else { 0 }
}

/// One of `squares` that is as far from `king` as any, or none if there are none.
fn furthest(mut squares: Squares, king: Square) -> Squares {
    let mut near = Squares::of(king).grown();
    while !(squares - near).is_empty() {
        squares -= near;
        near = near.grown();
    }
    squares.first().map_or(Squares::NONE, Squares::of)
}
