const mostWaiting = 4096;
const mostUnsentBytes = 1 << 20;

/** A WebSocket that carries datagrams, which are encrypted already. Like UDP, it loses what it has no room for. */
export class Tunnel {
  private readonly socket: WebSocket;
  private readonly arrived: Uint8Array[] = [];
  private readonly early: Uint8Array<ArrayBuffer>[] = [];

  constructor(url: string, onArrival: () => void) {
    this.socket = new WebSocket(url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.early.splice(0).forEach((bytes) => this.send(bytes));
    this.socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      if (this.arrived.length < mostWaiting) this.arrived.push(new Uint8Array(data));
      onArrival();
    };
  }

  send(bytes: ArrayLike<number>): void {
    const { readyState, bufferedAmount } = this.socket;
    if (readyState === WebSocket.CONNECTING) this.early.push(Uint8Array.from(bytes));
    if (readyState === WebSocket.OPEN && bufferedAmount < mostUnsentBytes) this.socket.send(Uint8Array.from(bytes));
  }

  receive(): Uint8Array | undefined {
    return this.arrived.shift();
  }

  close(): void {
    this.socket.close();
  }
}
