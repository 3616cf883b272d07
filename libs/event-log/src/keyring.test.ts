import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { Keyring } from './keyring.js';

const secret = randomBytes(32);
const keyring = new Keyring({ hole: `1:${secret.toString('base64url')}` });
const cards = Buffer.from('AsKh');

test("each value is sealed under a key of its own, so the room's key meets no nonce", () => {
  const sealed = [1, 2].map(() => keyring.seal('hole', cards, 'here'));
  const keys = sealed.map(({ nonce }) => createHmac('sha256', secret).update(nonce.subarray(0, 16)).digest());
  expect(keys[0]).not.toEqual(keys[1]);
  sealed.forEach(({ nonce, ciphertext }, index) => {
    const decipher = createDecipheriv('aes-256-gcm', keys[index]!, nonce.subarray(16));
    expect(decipher.update(ciphertext.subarray(0, -16))).toEqual(cards);
    expect(keyring.open(sealed[index]!, 'here')).toEqual(cards);
  });
});

test("a value that release 0.1.0 sealed under the room's key still opens", () => {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', secret, nonce).setAAD(Buffer.from('here'));
  const ciphertext = Buffer.concat([cipher.update(cards), cipher.final(), cipher.getAuthTag()]);
  expect(keyring.open({ keyId: 'hole/1', nonce, ciphertext }, 'here')).toEqual(cards);
});

test('a value opens neither at another place, nor with its salt changed or taken off', () => {
  const sealed = keyring.seal('hole', cards, 'here');
  const changed = sealed.nonce.map((byte, index) => (index === 0 ? byte ^ 1 : byte));
  expect(() => keyring.open(sealed, 'there')).toThrow('unable to authenticate');
  for (const nonce of [changed, sealed.nonce.subarray(16)])
    expect(() => keyring.open({ ...sealed, nonce }, 'here')).toThrow('unable to authenticate');
});
