import { execFileSync } from 'node:child_process';
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';

/** A push service on loopback. It reads each message as the browser would, and hands it to that browser's worker. */
export class PushService {
  received = [];
  #keys = createECDH('prime256v1');
  #auth = randomBytes(16);
  #deliveries = new Map();
  #folder;
  #server;

  get host() {
    return `127.0.0.1:${this.#server.address().port}`;
  }

  /** The certificate of the authority that the game server must trust. */
  get authority() {
    return join(this.#folder, 'ca.pem');
  }

  async start() {
    this.#folder = await mkdtemp(join(tmpdir(), 'kingsboard-push-'));
    const certify = (name, more) => {
      const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
      const command = `req -x509 -days 2 ${key} -out ${name}.pem -subj /CN=${name} ${more}`;
      execFileSync('openssl', command.trim().split(' '), { cwd: this.#folder, stdio: 'pipe' });
    };
    certify('ca', '');
    certify('push', '-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE');
    this.#keys.generateKeys();
    const [key, cert] = await Promise.all(['push.key', 'push.pem'].map((name) => readFile(join(this.#folder, name))));
    this.#server = createServer({ key, cert }, async (request, response) => {
      const data = this.#decrypt(await buffer(request));
      response.writeHead(201).end();
      await this.#deliveries.get(request.url.split('/')[1])?.(data);
      this.received.push(JSON.parse(data));
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  async stop() {
    this.#server.closeAllConnections();
    this.#server.close();
    await rm(this.#folder, { recursive: true });
  }

  /** Gives a page a `pushManager` that subscribes here, and a person who answers the browser's question so. */
  prepare(answer = 'granted', host = this.host) {
    const device = randomBytes(8).toString('hex');
    const keys = { p256dh: this.#keys.getPublicKey('base64url'), auth: this.#auth.toString('base64url') };
    return async (page) => {
      await page.context().grantPermissions(['notifications']);
      await page.context().addInitScript(stubPush, { address: `https://${host}/${device}`, keys, answer });
      const session = await page.context().newCDPSession(page);
      let registration;
      session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
        registration = registrations[0] ?? registration;
      });
      await session.send('ServiceWorker.enable');
      this.#deliveries.set(device, (data) => {
        const { registrationId, scopeURL } = registration;
        const message = { origin: new URL(scopeURL).origin, registrationId, data };
        // The test may have ended.
        return session.send('ServiceWorker.deliverPushMessage', message).catch(() => {});
      });
    };
  }

  /** RFC 8291, for a message of one record. */
  #decrypt(body) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (secret, salted, info, length) => Buffer.from(hkdfSync('sha256', secret, salted, info, length));
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.#keys.getPublicKey(), sender]);
    const secret = derive(this.#keys.computeSecret(sender), this.#auth, info, 32);
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const decipher = createDecipheriv('aes-128-gcm', key, derive(secret, salt, 'Content-Encoding: nonce\0', 12));
    decipher.setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

/** Runs in the page. What it keeps in storage stands for what the browser would remember. */
function stubPush({ address, keys, answer }) {
  if (!window.PushManager) return;
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = async () => (localStorage.permission = answer);
  PushManager.prototype.getSubscription = async () => {
    const { endpoint, key } = JSON.parse(localStorage.subscription ?? '{}');
    if (!endpoint) return null;
    return {
      options: { applicationServerKey: Uint8Array.from(key).buffer },
      toJSON: () => ({ endpoint, expirationTime: null, keys }),
      unsubscribe: async () => delete localStorage.subscription,
    };
  };
  PushManager.prototype.subscribe = function ({ applicationServerKey }) {
    localStorage.subscription = JSON.stringify({
      endpoint: `${address}/${Date.now()}`,
      key: [...applicationServerKey],
    });
    return this.getSubscription();
  };
}
