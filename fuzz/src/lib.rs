//! What must hold for any input to each parser.

use kingsboard::rules::{Board, Move, Rules, Variant};
use kingsboard::unstable::Record;

/// A move is written back as itself, and a board accepts it exactly if it lists it.
pub fn check_move(data: &[u8]) {
    let Ok(r#move) = String::from_utf8_lossy(data).parse::<Move>() else {
        return;
    };
    assert_eq!(r#move.to_string().parse(), Ok(r#move));
    for &variant in Variant::ALL {
        let mut board = Board::new(variant.into());
        let listed = board.moves().contains(&r#move);
        assert_eq!(board.play(r#move).is_ok(), listed);
    }
}

/// A valid position is written back as itself, and can be played from.
pub fn check_position(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    for &variant in Variant::ALL {
        if let Ok(board) = Board::from_position(variant.into(), &text) {
            check_board(&board);
        }
    }
}

/// Valid options are written back as themselves, and give a game that can be played.
pub fn check_options(data: &[u8]) {
    let Ok(options) = serde_json::from_slice(data) else {
        return;
    };
    for &variant in Variant::ALL {
        if let Ok(rules) = Rules::new(variant, &options) {
            assert_eq!(Rules::new(variant, &rules.options()).ok(), Some(rules));
            check_board(&Board::new(rules));
        }
    }
}

/// Whatever is read as a game exports, and each export is read as the same game.
pub fn check_record(data: &[u8]) {
    let by_length = Variant::ALL[data.len() % Variant::ALL.len()];
    let read = Record::read(data, None).or_else(|_| Record::read(data, Some(by_length)));
    let Ok(game) = read else {
        return;
    };
    let exports = [Some(game.pgn()), game.otg()];
    for text in exports.iter().flatten() {
        let again = Record::read(text.as_bytes(), None).expect(text);
        assert_eq!((again.start(), again.moves()), (game.start(), game.moves()));
        assert_eq!(again.report(), game.report());
    }
}

fn check_board(board: &Board) {
    let again = Board::from_position(board.rules(), &board.position());
    assert_eq!(again.as_ref().ok(), Some(board));
    let moves = board.moves();
    assert_eq!(moves.is_empty(), board.outcome().is_some());
    for &r#move in moves.iter().take(64) {
        board.clone().play(r#move).expect("a listed move is legal");
    }
}
