/** SHA-256 (FIPS 180-4). The browser's own is asynchronous, and absent from pages without TLS. */

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** The digest of a text's UTF-8, as eight big-endian words. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let state = START;
  for (let block = 0; block < padded.length; block += 64) {
    const words = new Int32Array(64);
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i++) {
      words[i] = i < 16 ? message.getInt32(block + 4 * i) : nextWord(words, i);
      const chosen = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
      const major = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const carried = h + chosen + ROUNDS[i] + words[i];
      [a, b, c, d, e, f, g, h] = [(carried + major) | 0, a, b, c, (d + carried) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, i) => (word + state[i]) >>> 0);
  }
  return state;
}

/** @param {Int32Array} words @param {number} i */
function nextWord(words, i) {
  const [far, near] = [words[i - 15], words[i - 2]];
  const farMixed = turn(far, 7) ^ turn(far, 18) ^ (far >>> 3);
  const nearMixed = turn(near, 17) ^ turn(near, 19) ^ (near >>> 10);
  return words[i - 16] + farMixed + words[i - 7] + nearMixed;
}
