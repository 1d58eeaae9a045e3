// Why a seek was refused.

import { addReasons } from '../app/reasons.js';

addReasons({
  en: {
    no_such_seek: () => 'that player is no longer waiting.',
    seek_gone: () => 'that player is no longer waiting, or one of you is in a game with a running clock.',
    seek_does_not_fit: () => 'you can’t be paired with that player.',
    too_many_seeks: ({ most }) => `you are waiting for ${most} games already. Cancel one first.`,
  },
  nl: {
    no_such_seek: () => 'die speler wacht niet meer.',
    not_your_seek: () => 'alleen wie zoekt kan daarmee stoppen.',
    seek_paired: () => 'je partij is al begonnen.',
    seek_gone: () => 'die speler wacht niet meer, of een van jullie speelt al een partij met een lopende klok.',
    seek_does_not_fit: () => 'je kunt niet aan die speler worden gekoppeld.',
    too_many_seeks: ({ most }) => `je wacht al op ${most} partijen. Stop er eerst een.`,
  },
});
