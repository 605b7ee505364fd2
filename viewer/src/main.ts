import { Play } from "./play";
import { Screen } from "./screen";
import { Messages } from "./ui/messages";
import { view } from "./view";

const messages = new Messages();
addEventListener("error", ({ message }) => messages.set("error", message));
addEventListener("unhandledrejection", ({ reason }) => messages.set("error", String(reason)));

const film = document.getElementById("film");
document.body.className = film ? "viewing" : "playing";
if (film) void view(JSON.parse(film.textContent), new Screen(messages));
else new Play(new Screen(messages));
