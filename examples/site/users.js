import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';

/** @typedef {{ id: string, name: string }} User */

/** The site's own login, which stands for whatever yours has. The room never sees a password. */
export class Users {
  /** @type {Map<string, { user: User, salt: Buffer, hash: Buffer }>} */
  #byId = new Map();
  /** @type {Map<string, User>} */
  #byCookie = new Map();

  /**
   * Gives a cookie's value, or undefined for a wrong password. A name's first password becomes its own.
   * @param {string} name
   * @param {string} password
   */
  signIn(name, password) {
    // This site forgets its users when it stops, so the name is the only id that lasts. Use your database's.
    const id = `example:${name.toLowerCase()}`;
    const known = this.#byId.get(id);
    const salt = known?.salt ?? randomBytes(16);
    const hash = scryptSync(password, salt, 32);
    if (known && !timingSafeEqual(hash, known.hash)) return undefined;
    const user = known?.user ?? { id, name };
    this.#byId.set(id, { user, salt, hash });
    const cookie = randomBytes(32).toString('hex');
    this.#byCookie.set(cookie, user);
    return cookie;
  }

  /** @param {string} cookie */
  signOut(cookie) {
    this.#byCookie.delete(cookie);
  }

  /** @param {string} cookie */
  signedInBy(cookie) {
    return this.#byCookie.get(cookie);
  }
}
