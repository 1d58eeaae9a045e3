import { translated } from '../app/language.js';

const en = {
  label: 'Board',
  target: 'possible',
  undo: 'Undo this step',
  box: 'Pawns in the box',
  boxEmpty: 'The box is empty',
  landmarks: { throne: 'throne', door: 'door', corner: 'corner' },
  prompts: {
    step: 'Step with your king',
    escape: 'Shut in: escape through a ringed pawn',
    shift: 'Move that pawn aside',
    pawn: 'Now place a pawn',
  },
  /** @param {string} pawn @param {number} count */
  left: (pawn, count) => `${pawn}, ${count} left`,
  /** @param {string} squares */
  targets: (squares) => `Can go to ${squares}`,
};

/** @type {typeof en} */
const nl = {
  label: 'Bord',
  target: 'mogelijk',
  undo: 'Maak deze stap ongedaan',
  box: 'Pionnen in de doos',
  boxEmpty: 'De doos is leeg',
  landmarks: { throne: 'troon', door: 'deur', corner: 'hoek' },
  prompts: {
    step: 'Stap met je koning',
    escape: 'Ingesloten: ontsnap via een omcirkelde pion',
    shift: 'Zet die pion opzij',
    pawn: 'Plaats nu een pion',
  },
  left: (pawn, count) => `${pawn}, nog ${count}`,
  targets: (squares) => `Kan naar ${squares}`,
};

export const text = translated({ en, nl });
