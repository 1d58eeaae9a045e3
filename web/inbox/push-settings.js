import { button } from '../ui/controls.js';
import { h } from '../vendor/preact.js';
import { isPushOn, obstacle, turnPushOff, turnPushOn } from './push.js';
import { text } from './push-text.js';

/** A section of the page `/me`. */
export function NotificationSettings() {
  const why = obstacle();
  const on = isPushOn();
  return h(
    'section',
    { class: 'setting' },
    h('h2', {}, text.title),
    h('p', { class: 'muted' }, text.help),
    h('p', { role: 'status' }, why ? text.obstacles[why] : on ? text.on : text.off),
    !why && button(on ? text.turnOff : text.turnOn, on ? turnPushOff : turnPushOn, { icon: 'bell' }),
  );
}
