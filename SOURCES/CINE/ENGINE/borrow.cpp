/* The engine draws through its globals. A Borrowed notes the value of each that it is shown, and gives
 * them all back, last first, when it goes out of scope. */

namespace {

class Borrowed {
  public:
    Borrowed()
        : m_start(s_used) {}

    ~Borrowed() {
        while (s_used > m_start) {
            Note note;
            s_used -= sizeof note;
            memcpy(&note, s_stack + s_used, sizeof note);
            s_used -= note.size;
            memcpy(note.place, s_stack + s_used, note.size);
        }
    }

    Borrowed &keepBytes(void *place, size_t size) {
        const Note note = {place, size};
        if (s_used + size + sizeof note > sizeof s_stack)
            abort(); /* what is borrowed has a fixed size, so this is a fault of ours */
        memcpy(s_stack + s_used, place, size);
        memcpy(s_stack + s_used + size, &note, sizeof note);
        s_used += size + sizeof note;
        return *this;
    }

    template <typename T>
    Borrowed &keep(T &global) {
        return keepBytes(&global, sizeof(T)); // NOLINT(bugprone-sizeof-expression): pointers are kept too
    }

    template <typename T>
    Borrowed &keep(volatile T &global) {
        return keep(const_cast<T &>(global));
    }

    template <typename T, typename V>
    Borrowed &set(T &global, V value) {
        keep(global);
        global = static_cast<T>(value);
        return *this;
    }

  private:
    struct Note {
        void *place;
        size_t size;
    };

    Borrowed(const Borrowed &);
    Borrowed &operator=(const Borrowed &);

    static U8 s_stack[sizeof(T_OBJET) * MAX_OBJETS * 2 + 131072];
    static size_t s_used;
    size_t m_start;
};

U8 Borrowed::s_stack[];
size_t Borrowed::s_used;

} // namespace

/* The projection, the camera and the light that turns with it. */
static void CineBridge_KeepCamera(Borrowed &game) {
    game.keep(MatriceWorld)
        .keep(CameraX)
        .keep(CameraY)
        .keep(CameraZ)
        .keep(CameraAlpha)
        .keep(CameraBeta)
        .keep(CameraGamma);
    game.keep(CameraXr)
        .keep(CameraYr)
        .keep(CameraZr)
        .keep(CameraZrClip)
        .keep(NearClip)
        .keep(Xp)
        .keep(Yp)
        .keep(XpOrgw)
        .keep(YpOrgw);
    game.keep(XCentre).keep(YCentre).keep(LFactorX).keep(LFactorY).keep(FRatioX).keep(FRatioY);
    game.keep(AlphaLight).keep(BetaLight).keep(NormalXLight).keep(NormalYLight).keep(NormalZLight);
    game.keep(CameraXLight).keep(CameraYLight).keep(CameraZLight);
}
