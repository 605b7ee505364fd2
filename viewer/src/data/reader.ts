export const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads the numbers and sections that frames and packets are made of. */
export class Reader {
  private readonly view: DataView;
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Seven bits a byte, the lowest first. */
  count(): number {
    for (let total = 0, unit = 1; ; unit *= 128) {
      const byte = this.view.getUint8(this.at++);
      total += (byte & 127) * unit;
      if (byte < 128) return total;
    }
  }

  flag(): boolean {
    return this.count() !== 0;
  }

  float(): number {
    this.at += 4;
    return this.view.getFloat32(this.at - 4, true);
  }

  take(length: number): Uint8Array {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  section(): Uint8Array {
    return this.take(this.count());
  }

  text(): string {
    return utf8.decode(this.section());
  }

  /** As many items as the next number says. */
  list<T>(item: (reader: Reader) => T): T[] {
    const items: T[] = [];
    for (let left = this.count(); left > 0; --left) items.push(item(this));
    return items;
  }

  /** Items up to the end. */
  rest<T>(item: (reader: Reader) => T): T[] {
    const items: T[] = [];
    while (!this.done) items.push(item(this));
    return items;
  }
}
