import { Play } from "./play";
import { Screen } from "./screen";
import { setText } from "./ui/dom";
import { view } from "./view";

addEventListener("error", ({ message }) => setText("error", message));
addEventListener("unhandledrejection", ({ reason }) => setText("error", String(reason)));

const film = document.getElementById("film");
document.body.className = film ? "viewing" : "playing";
if (film) void view(JSON.parse(film.textContent), new Screen());
else new Play(new Screen());
