//! What a table's heading tells of its rows.

use super::lines::Line;
use super::moves::{Moves, cells, holds_move, is_label};
use super::tags::Tag;
use super::text::{among, plain, side};

/// A row that is a game becomes a line of tags and a line of moves. In a row that is a turn, a
/// column's side labels its move.
pub(super) fn read_rows(lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let is_key = |name: &String| Tag::new(name, "", true).is_some();
    let (mut read, mut heads) = (Vec::new(), Vec::new());
    for mut line in lines {
        let row = cells(line.written).map(|cell| cell.trim_matches(['"', '*', ' ']));
        let row: Vec<_> = row.collect();
        if row.len() > 1 && line.moves.entries.is_empty() && line.tags.is_empty() {
            let names: Vec<_> = row.iter().map(|cell| plain(cell)).collect();
            if names.iter().any(|name| is_label(name) || is_key(name)) {
                heads = names;
            }
        } else if (2..=heads.len()).contains(&row.len()) {
            let is_counted = row[0].parse::<u32>().is_ok() && !heads.iter().any(is_key);
            let is_turn = is_counted || heads.iter().any(|head| among(head, "turn move ply zet"));
            let columns = heads.iter().zip(row);
            let (played, facts): (Vec<_>, _) = columns.partition(|c| holds_move(&plain(c.1)));
            if !is_turn && played.len() == 1 && line.moves.entries.len() > 1 {
                read.push(Line {
                    number: line.number,
                    written: line.written,
                    tags: tags(&facts),
                    ..Line::default()
                });
                line.plain = cells(&line.plain).filter(|cell| holds_move(cell)).collect();
                line.moves = Moves::find(&line.plain, &mut None);
            } else if played.len() == line.moves.entries.len() && played.len() > 1 {
                for (entry, (head, _)) in line.moves.entries.iter_mut().zip(played) {
                    entry.label = entry.label.or(side(head));
                }
            }
        }
        read.push(line);
    }
    read
}

/// Without a column for the result, a colour in another may or may not be the winner's.
fn tags(facts: &[(&String, &str)]) -> Vec<Tag> {
    let tag = |(head, cell): &(&String, &str)| Tag::new(head, cell, true);
    let mut tags: Vec<_> = facts.iter().filter_map(tag).collect();
    let colour = facts.iter().find(|(_, cell)| side(&plain(cell)).is_some());
    if let Some((head, cell)) = colour.filter(|_| tags.iter().all(|tag| tag.key != "result")) {
        tags.extend(Tag::new("result", &format!("{head}: {cell}"), true));
    }
    // A row with no such columns must still begin a game.
    tags.splice(..0, Tag::new("event", "", true));
    tags
}
