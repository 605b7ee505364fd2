import { decodeFrame } from "../data/frame";
import { utf8 } from "../data/reader";
import type { News } from "../play";
import type { Audience } from "./engine";
import type { Actor, Scene } from "./troupe";

/** Makes the scenes of troupe.d.ts from a game's frames. */
export class SceneKeeper implements Audience {
  readonly wantsFrames = true;
  private readonly actors = new Map<number, Actor>();
  private scene: Scene = { step: 0, fraction: 0, actors: this.actors, globals: {}, cues: [], messages: [], assets: [] };
  private error = "";

  hear(news: News): void {
    if ("warning" in news) return;
    this.scene.assets = news.assets;
    this.error = news.error;
  }

  take(bytes: Uint8Array): void {
    const { actors, scene } = this;
    const frame = decodeFrame(bytes);
    if (frame.full) actors.clear();
    for (const id of frame.despawns) actors.delete(id);
    for (const actor of actors.values()) actor.previous = actor.current;
    for (const { id, spawn, transform, teleported, looks, fields } of frame.actors) {
      if (spawn) actors.set(id, { id, ...spawn, previous: transform!, current: transform!, looks: [], fields: {} });
      const actor = actors.get(id)!;
      actor.current = transform ?? actor.current;
      actor.looks = looks ?? actor.looks;
      if (teleported) actor.previous = actor.current;
      if (fields) actor.fields = { ...(fields.areAll ? {} : actor.fields), ...JSON.parse(utf8.decode(fields.json)) };
    }
    Object.assign(scene, { step: frame.step, seat: frame.seat, globals: { ...scene.globals, ...frame.globals } });
    scene.cues = scene.cues.concat(frame.cues);
    scene.messages = scene.messages.concat(frame.seat?.messages ?? []);
  }

  sceneAt(fraction: number): Scene {
    if (this.error) throw new Error(this.error);
    const scene = { ...this.scene, fraction };
    Object.assign(this.scene, { cues: [], messages: [] });
    return scene;
  }
}
