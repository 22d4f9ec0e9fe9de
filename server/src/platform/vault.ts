import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

const IV_BYTES = 12;
const TAG_BYTES = 16;
const HASH_BYTES = 16;

/** Everything that the secret key is used for. Stored data and links in sent mail depend on these formats. */
export class Vault {
  private readonly sealingKey: Buffer;
  private readonly hashingKey: Buffer;

  constructor(secretKey: string) {
    const derive = (use: string): Buffer => Buffer.from(hkdfSync('sha256', secretKey, 'belfry', use, 32));
    this.sealingKey = derive('sealing');
    this.hashingKey = derive('hashing');
  }

  /** Encrypts a JSON value for storage. */
  seal(value: unknown): string {
    return this.sealBytes(Buffer.from(JSON.stringify(value))).toString('base64url');
  }

  unseal(sealed: string): unknown {
    return JSON.parse(this.unsealBytes(Buffer.from(sealed, 'base64url')).toString());
  }

  sealBytes(plain: Uint8Array): Buffer<ArrayBuffer> {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.sealingKey, iv);
    const body = Buffer.concat([cipher.update(plain), cipher.final()]);
    return Buffer.concat([iv, cipher.getAuthTag(), body]);
  }

  unsealBytes(bytes: Uint8Array): Buffer {
    const decipher = createDecipheriv('aes-256-gcm', this.sealingKey, bytes.subarray(0, IV_BYTES));
    decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    const plain = decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES));
    // GCM keeps no bytes back, so this only checks the tag.
    decipher.final();
    return plain;
  }

  /** A keyed hash: it recognises a value without revealing it. */
  hash(purpose: string, value: string): Buffer<ArrayBuffer> {
    return createHmac('sha256', this.hashingKey)
      .update(`${purpose}\n${value}`)
      .digest()
      .subarray(0, HASH_BYTES);
  }

  /** A token for a link. `subject` stays readable in it, and must be safe in a URL's path. */
  sign(purpose: string, subject: string): string {
    return `${subject}.${this.hash(purpose, subject).toString('base64url')}`;
  }

  /** The subject of a token signed for this purpose, or null. */
  verify(purpose: string, token: string): string | null {
    const subject = token.slice(0, token.lastIndexOf('.'));
    const [given, expected] = [Buffer.from(token), Buffer.from(this.sign(purpose, subject))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? subject : null;
  }
}
