import { tabToken } from "./data/tab_token";
import type { Play } from "./play";

const retryMilliseconds = 1000;
/** The code with which the server closes a socket for which it has no room. */
const tryAgainLater = 1013;

/** Plays the game that served this page. If that ends, it waits for the next at the same address. */
export function playServed(play: Play, token = tabToken()): void {
  const socket = new WebSocket(`ws://${location.host}/play?tab=${token}`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    if (typeof data === "string") play.hear(JSON.parse(data));
    else play.take(new Uint8Array(data));
    socket.send("ack");
  };
  socket.onclose = ({ code }) => {
    play.interrupt(
      code === tryAgainLater
        ? "Too many tabs are open. This one joins as soon as another closes."
        : "The game is not running. This page joins it as soon as it is.",
    );
    setTimeout(() => playServed(play, token), retryMilliseconds);
  };
  play.send = (request) => void (socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(request)));
}
