/** @import {Room} from '../app/protocol.js' */
import { get, request } from '../app/api.js';
import { me } from '../app/identity.js';
import { toast } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { button } from '../ui/controls.js';
import { confirmFirst } from '../ui/dialog.js';
import { useLayoutEffect, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** A button for whoever imported the game, which only its room tells. @param {{id: string}} props */
export function DeleteImport({ id }) {
  const room = useSignal(/** @type {Room | null} */ (null));
  useLayoutEffect(() => {
    // Without an answer there is no button, and the page has lost nothing else.
    get(`/rooms/${id}`).then(
      (found) => (room.value = /** @type {Room} */ (found)),
      () => {},
    );
  }, [id, room]);

  async function remove() {
    if (!(await confirmFirst(text.remove.title, text.remove.help, text.remove.action))) return;
    await request('DELETE', `/games/${id}`);
    await navigate('/games', { replace: true });
    toast(text.remove.done);
  }

  return (
    room.value &&
    room.value.host.id === me()?.id &&
    button(text.remove.action, remove, { icon: 'close', kind: 'quiet' })
  );
}
