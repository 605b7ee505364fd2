# Every hook takes `troupe::Context& ctx` before what `takes` lists, unless `context` is false or it has a `loop`. A
# hook with a loop is static, and the runtime calls a loop over its table, whose parameters `loop` gives.
actor:
  construct: {doc: "The actor has been created, and has its props."}
  beginPlay: {doc: Its first step begins.}
  tick: {doc: "In every step, in spawn order."}
  tickLocal:
    doc: In every step, on the actor's own fields alone.
    takes: ["Local self", "const troupe::LocalContext& ctx"]
    loop: [Rows, const LocalContext&]
  clientTick:
    doc: After every step that is shown. It changes no state.
    takes: ["Client self", "troupe::ClientContext& ctx"]
    loop: [ClientContext&]
  endPlay: {takes: ["troupe::Name reason"], doc: It has been destroyed.}
  onBeginOverlap: {takes: ["troupe::Actor other"], doc: An overlap has begun.}
  onEndOverlap: {takes: ["troupe::Actor other"], doc: An overlap has ended.}
  onHit: {takes: ["const troupe::HitInfo& hit"], doc: "It has struck something, or been struck."}
  modifyDamage: {takes: ["const troupe::DamageInfo& damage"], returns: float, doc: It is about to be damaged. Returns the amount to take.}
  onDamage: {takes: ["const troupe::DamageInfo& damage"], doc: It has been damaged.}
  onDeath: {takes: ["const troupe::DamageInfo& damage"], doc: Its health has reached 0.}
  onInteract: {takes: ["troupe::Actor pawn"], doc: A pawn has used it.}
  onTimer: {takes: ["troupe::Name timer"], doc: One of its timers is due.}
  onSignal: {takes: ["troupe::Name signal"], doc: It has been sent a signal.}
game:
  init: {doc: "A run begins, before any level is loaded."}
  placePawn: {takes: ["troupe::Seat seat"], returns: "troupe::Transform", doc: Returns where the seat's pawn is to appear.}
  onJoin: {takes: ["troupe::Seat seat"], doc: "A seat has joined, after any pawn was spawned for it."}
  onLeave: {takes: ["troupe::Seat seat"], doc: A seat is about to leave.}
  onMessage: {takes: ["troupe::Seat seat", "troupe::Message& message"], doc: A seat has sent a message.}
  onDeath: {takes: ["troupe::Actor actor", "const troupe::DamageInfo& damage"], doc: Any actor has died.}
  onUnloadLevel: {doc: The level is about to be unloaded.}
  onLoadLevel: {takes: ["troupe::Name level"], doc: "A level has been loaded. Its name is empty, unless a hook asked for it."}
  playBot: {context: false, takes: ["troupe::BotContext& bot"], doc: "Before each step, for each seat that a bot plays."}
  canSee:
    context: false
    takes: ["const troupe::Queries& world", "troupe::Seat seat", "troupe::Actor actor"]
    returns: bool
    doc: Returns whether the seat's online frames have the actor.
