"""Names that a definition cannot take. The lists are fixed: a longer one would break games that use the new entry."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = _words("""
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class
    co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default
    delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long
    mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
    reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template this
    thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while
    xor xor_eq
""")

MACROS = _words("""
    alloca assert errno i386 linux math_errhandling offsetof sched_priority setjmp stderr stdin stdout unix
    va_arg va_copy va_end va_start
""")

ACTOR_MEMBERS = _words("""
    alive classInfo health id instigator lifeSpan maxHealth name owner position props rotation scale tags transform
    velocity
""")

HOOK_NAMES = _words("""
    beginPlay clientTick construct endPlay modifyDamage onBeginOverlap onDamage onDeath onEndOverlap onHit onInteract
    onSignal onTimer tick tickLocal
""")

CPP_NAMES = KEYWORDS | MACROS
FIELD_NAMES = CPP_NAMES | ACTOR_MEMBERS | HOOK_NAMES

RUNTIME_TYPES = _words("""
    Actor ActorId Client ClientActor ClientContext Color Columns Component Context DamageInfo Events HitInfo Local
    LocalContext Message Name Props Quat Seat Signals Super Timers Transform Vec2 Vec3
""")

C_LIBRARY_NAMES = _words("""
    BUFSIZ DIR EACCES EAGAIN EBADF EBUSY EDOM EEXIST EFAULT EILSEQ EINTR EINVAL EIO ENOENT ENOMEM ENOSPC EOF EPERM
    EPIPE ERANGE ETIME FILE INFINITY MAXFLOAT NAN NDEBUG NULL SIGABRT SIGFPE SIGILL SIGINT SIGSEGV SIGTERM SNAN WEOF
""")

CLASS_NAMES = RUNTIME_TYPES | C_LIBRARY_NAMES

EVENTS = _words("""
    beginOverlap beginPlay commandFailed construct damage death endOverlap endPlay heal hit interact respawn signal
    spawnFailed watch
""")

SYSTEM_NAMES = CPP_NAMES | _words("""
    definition globals init input layers onDeath onJoin onLeave onMessage onUnloadLevel parts placePawn seatState
""")

SIGNALS = _words("destroy")
