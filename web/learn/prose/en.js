// Each rule is a heading and its paragraphs. A star marks a ruling: something that the published rules leave open.

const goal = 'The defenders win if the king reaches a corner. The attackers win if they capture him first.';
const endings = '*A side that cannot move loses, and a game that reaches 1,000 single moves is drawn.';
const slide = 'Every piece, the king too, slides along its row or column over any number of empty squares.';
const pincer =
  'Move so that an enemy soldier stands between your piece and another of yours, in a row or column. That soldier leaves the board.';

export default {
  intros: {
    encircle:
      'A Dutch travel game for two kings and a box of pawns. Keep room for your own king, and take it from the other.',
    koningsbord:
      'A king and his twelve defenders break out of a siege, across a board that coloured lines cut into nine.',
    copenhagen: 'The Viking siege game as tournaments play it today, with shieldwalls and forts.',
    fetlar: 'The large siege game in its plainest modern form, named after an island in Shetland.',
    brandubh: 'The Irish siege game, by the rules of 2020. With thirteen pieces, every move counts.',
    tablut: 'The Saami siege game, in which the king may escape over any edge.',
  },
  rules: {
    encircleStart: [
      'Two kings and a box of pawns',
      'Each player has one king. Beside the board is a box of thirty pawns, in five colours.',
      '*The board is 7 by 7, and the kings start in the middle of opposite edges. The pawns belong to nobody, and the names of their colours are ours.',
      '*The winner of the lot plays White, and moves first.',
    ],
    encircleTurn: [
      'Step, then place a pawn',
      'A turn has two parts. First your king steps to an empty square next to him, straight or diagonally. He may slip between two pawns.',
      'Then you place a pawn from the box.',
      '*It may have any colour that is left, and go on any empty square, even the one that your king just left.',
    ],
    encircleWin: [
      'Shut the other king in',
      'A player whose king cannot step loses. Pawns block him, and so do the edge and the other king.',
      '*This counts only when it is his turn. A king who is shut in while the other player moves has not lost yet.',
    ],
    encircleEscape: [
      'An option: the escape',
      'With this option, a king who has no ordinary step may break out through two pawns of one colour. The nearer pawn goes to any empty square, and the king takes its place.',
      '*The two pawns stand in a line that points away from the king. The shifted pawn cannot go to the king’s own square. A new pawn is then placed as usual.',
    ],
    encircleBox: [
      'When the box is empty',
      '*A turn is then the king’s step alone. After twenty such turns without a winner, the game is drawn.',
    ],

    koningsbordStart: [
      'A king under siege',
      'The king sits on the throne among twelve defenders. He wins by reaching one of the four doors. The 24 attackers win by capturing him.',
      '*The pieces start as in the picture, which gives both sides a fair chance. The attackers move first, and the lot decides who plays them.',
    ],
    lines: [
      'Slide, and stop after a line',
      slide,
      'A piece that crosses a coloured line stops on the first square beyond it. Children play without the lines.',
      '*The lines run after the third and the eighth row and column.',
    ],
    koningsbordCapture: [
      'Capture between two',
      pincer,
      'It is safe to move between two enemies yourself.',
      '*Captures reach across lines, and one move may make several. The king captures like any piece. The empty throne captures nothing.',
    ],
    edge: [
      'The edge is dangerous',
      'A soldier is also captured between the piece that moved and the edge of the board. An empty door captures nothing.',
      '*A soldier in a door has the edge behind him.',
    ],
    threeAttackers: [
      'Three attackers take the king',
      'The king is captured when an attacker lands next to him, and at least three attackers then stand beside him in his row and column.',
      '*The edge is not one of the three, and his fourth side may be open. An option asks that it be shut too, by an attacker, the edge or the throne.',
    ],
    doors: [
      'The throne and the doors',
      'Only the king may stop on the throne or pass over it. When he reaches a door, the defenders have won.',
      '*Soldiers of both sides may enter a door.',
    ],
    koningsbordEnd: [
      'Other endings',
      '*The game is drawn when the same position comes up for the third time.',
      endings,
    ],

    largeStart: [
      'A king under siege',
      'The king starts on the throne, with twelve defenders against 24 attackers. The attackers move first.',
      goal,
    ],
    brandubhStart: [
      'A king under siege',
      'The king starts on the throne, with four defenders against eight attackers. The attackers move first.',
      goal,
    ],
    tablutStart: [
      'A king under siege',
      'The king starts on the throne, with eight defenders against sixteen attackers. The attackers move first.',
      'The defenders win if the king reaches any square on the edge. The attackers win if they capture him first.',
    ],
    slide: [
      'Slide like a rook',
      slide,
      'Only the king may stop on the throne or in a corner. Any piece may pass over the empty throne.',
    ],
    tablutSlide: [
      'Slide like a rook',
      slide,
      'Only the king may stop on the throne. Any piece may pass over it when it is empty. The corners are ordinary squares.',
    ],
    capture: [
      'Capture between two',
      pincer,
      'One move may capture several, and the king captures too. It is safe to move between two enemies yourself.',
    ],
    hostile: [
      'Corners and the throne capture too',
      'An empty corner or the empty throne can stand in for your second piece. The edge captures nothing.',
    ],
    throne: [
      'The throne captures too',
      'The empty throne can stand in for your second piece. The edge captures nothing.',
    ],
    strongKing: [
      'Four sides to take the king',
      'The king falls when an attacker shuts the last of his four sides. The throne counts as a shut side. On the edge he cannot be captured.',
    ],
    brandubhKing: [
      'Taking the king',
      'On the throne, the king falls only to four attackers.',
      'Anywhere else he is captured between two attackers, or between an attacker and a corner. The throne does not count against him.',
    ],
    tablutKing: [
      'Taking the king',
      'On the throne the king falls only to four attackers, and beside it to three.',
      'Anywhere else two attackers capture him, like a soldier.',
    ],
    shieldwall: [
      'The shieldwall',
      'A row of two or more pieces along the edge falls at once, if each has an enemy in front of it and your move closes one end. The other end needs a piece of yours, or a corner.',
      'A king in the row survives.',
    ],
    exitFort: [
      'The exit fort',
      'The defenders also win if the king stands on the edge, has room to move, and is walled in by defenders that cannot be captured.',
    ],
    ring: [
      'The ring',
      'The attackers also win by closing a ring around the king and all his defenders, so that none of them can reach the edge.',
    ],
    repetitionLoses: [
      'Other endings',
      'The defenders lose when the same position comes up for the third time. Sources differ on this, so it is an option.',
      endings,
    ],
    repetitionDraws: [
      'Other endings',
      'The game is drawn when the same position comes up for the third time. Sources differ on this, so it is an option.',
      endings,
    ],
  },
  presets: {
    even: 'The game as this page explains it, and the one that you get unless you choose another.',
    children: 'A board with no lines, so every piece slides as far as it likes. It has a start of its own.',
    classic: 'The start of Hnefatafl. More attackers begin on the edge, where they are easily captured.',
  },
  tasks: {
    shut: 'Step with the white king, then shut the black king in.',
    oneGap: 'Black has one way out. Find it and close it.',
    twoGaps: 'Two gaps, and one pawn. Your king can help.',
    two: 'Capture two defenders with one move.',
    door: 'Bring the king to a door.',
    corner: 'Bring the king to a corner.',
    edge: 'Bring the king to the edge.',
    king: 'Capture the king.',
    wall: 'Capture the whole shieldwall.',
    fort: 'Finish the exit fort.',
  },
};
