import { AudioContext as SharedContext, type Camera, Vector3 } from "three";
import type { Cue, SoundLook } from "../data/frame";
import { placeOf, type Stage } from "../data/stage";
import type { Library } from "./library";

const mostVoices = 16;
const cueRange = 40;

/** Where a seat hears from: its pawn's place, and its camera's sense of left and right. */
export interface Ear {
  position: Vector3;
  camera: Camera;
}

function synthesised(context: AudioContext, seconds: number, sample: (time: number) => number): AudioBuffer {
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; ++i) samples[i] = sample(i / context.sampleRate);
  return buffer;
}

/** The stand-ins: a soft rustle for what loops, and a blip for the rest. */
function standIns(context: AudioContext): { loop: AudioBuffer; once: AudioBuffer } {
  let level = 0;
  return {
    loop: synthesised(context, 2, () => (level = 0.97 * level + 0.02 * (Math.random() - 0.5))),
    once: synthesised(context, 0.25, (time) => 0.2 * Math.sin(2 * Math.PI * 520 * time) * Math.exp(-22 * time)),
  };
}

class Voice {
  private readonly source: AudioBufferSourceNode;
  private readonly gain: GainNode;
  private readonly pan: StereoPannerNode;

  constructor(context: AudioContext, buffer: AudioBuffer, loop: boolean) {
    this.source = new AudioBufferSourceNode(context, { buffer, loop });
    this.gain = new GainNode(context, { gain: 0 });
    this.pan = new StereoPannerNode(context);
    this.source.connect(this.gain).connect(this.pan).connect(context.destination);
    this.source.start();
  }

  /** It fades evenly, to nothing at `range`. */
  place(position: Vector3, ear: Ear, volume: number, range: number): void {
    const way = position.clone().sub(ear.position);
    const right = new Vector3().setFromMatrixColumn(ear.camera.matrixWorld, 0);
    this.gain.gain.value = way.length() < range ? volume * (1 - way.length() / range) : 0;
    this.pan.pan.value = (0.8 * way.dot(right)) / Math.max(way.length(), 2);
  }

  stop(): void {
    this.source.stop();
  }
}

/** Plays a stage's sounds and cues. A cue sounds like the audio asset of its name. */
export class Sounds {
  private voices = new Map<string, Voice>();
  private standIns?: ReturnType<typeof standIns>;

  constructor(private readonly library: Library) {}

  update(stage: Stage, cues: Cue[], ear: Ear): void {
    // A browser lets a page make sound only once the user has done something in it.
    if (!navigator.userActivation.hasBeenActive) return;
    const sounds = stage.looks("sound").map(([actor, look]) => {
      const position = new Vector3().setFromMatrixPosition(placeOf(actor, look));
      return { key: `${actor.id} ${look.component} ${look.asset}`, look, position };
    });
    sounds.sort((a, b) => a.position.distanceTo(ear.position) - b.position.distanceTo(ear.position));

    const playing = new Map<string, Voice>();
    for (const { key, look, position } of sounds.slice(0, mostVoices)) {
      const voice = this.voices.get(key) ?? this.start(look);
      voice.place(position, ear, look.volume, look.range);
      this.voices.delete(key);
      playing.set(key, voice);
    }
    this.silence();
    this.voices = playing;
    for (const { name, position } of cues.slice(0, mostVoices)) {
      this.start({ asset: name, loop: false }).place(position, ear, 1, cueRange);
    }
  }

  silence(): void {
    for (const voice of this.voices.values()) voice.stop();
    this.voices.clear();
  }

  private start({ asset, loop }: Pick<SoundLook, "asset" | "loop">): Voice {
    const context = SharedContext.getContext();
    void context.resume();
    this.standIns ??= standIns(context);
    return new Voice(context, this.library.sounds.get(asset) ?? this.standIns[loop ? "loop" : "once"], loop);
  }
}
