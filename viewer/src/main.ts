import { Play } from "./play";
import { Screen } from "./screen";
import { playServed } from "./served";
import { Messages } from "./ui/messages";
import { view } from "./view";

const messages = new Messages();
const film = document.getElementById("film");
document.body.className = film ? "viewing" : "playing";
if (film) void view(JSON.parse(film.textContent), new Screen(messages));
else playServed(new Play(new Screen(messages)));
