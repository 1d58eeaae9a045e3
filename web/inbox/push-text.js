import { translated } from '../app/language.js';

const en = {
  title: 'Notifications',
  help: 'While you aren’t looking, this device can tell you of an invitation, a start, your turn in a slow game, and a clock that is running out.',
  on: 'They are on for this device.',
  off: 'They are off for this device.',
  turnOn: 'Turn on notifications',
  turnOff: 'Turn off notifications',
  offer: 'Get told when it’s your turn?',
  yes: 'Notify me',
  notNow: 'Not now',
  offerOnIos: 'For notifications: Share, then Add to Home Screen.',
  turnedOn: 'Notifications are on for this device.',
  obstacles: {
    insecure: 'Notifications need HTTPS, and this page came over plain HTTP.',
    homeScreen:
      'On an iPhone or iPad they need the Home Screen: tap Share, then Add to Home Screen. Open Kingsboard from there, sign in if it asks, and come back to this page.',
    unsupported: 'This browser can’t receive notifications.',
    denied: 'Your browser blocks notifications from this site. You can allow them in its settings.',
  },
  refused: 'This server doesn’t send to your browser’s push service.',
  failed: 'Your browser could not reach its push service.',
};

/** @type {typeof en} */
const nl = {
  title: 'Meldingen',
  help: 'Als je niet kijkt, kan dit apparaat je een melding geven bij een uitnodiging, een start, jouw beurt in een trage partij en een klok die bijna op is.',
  on: 'Ze staan aan op dit apparaat.',
  off: 'Ze staan uit op dit apparaat.',
  turnOn: 'Zet meldingen aan',
  turnOff: 'Zet meldingen uit',
  offer: 'Een melding bij jouw beurt?',
  yes: 'Ja, graag',
  notNow: 'Niet nu',
  offerOnIos: 'Voor meldingen: Deel, dan Zet op beginscherm.',
  turnedOn: 'Meldingen staan aan op dit apparaat.',
  obstacles: {
    insecure: 'Voor meldingen is HTTPS nodig, en deze pagina kwam over gewoon HTTP.',
    homeScreen:
      'Op een iPhone of iPad werken ze alleen vanaf het beginscherm: tik op Deel, dan op Zet op beginscherm. Open Kingsboard daar, meld je zo nodig aan en kom terug naar deze pagina.',
    unsupported: 'Deze browser kan geen meldingen ontvangen.',
    denied: 'Je browser blokkeert meldingen van deze site. In zijn instellingen kun je ze toestaan.',
  },
  refused: 'Deze server verstuurt niets naar de pushdienst van je browser.',
  failed: 'Je browser kon zijn pushdienst niet bereiken.',
};

export const text = translated({ en, nl });
