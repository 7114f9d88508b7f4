/* The engine draws through its globals. A Borrowed notes the value of each that it is shown, and gives
 * them all back, last first, when it goes out of scope. */
#ifndef CINE_ENGINE_BORROW_H
#define CINE_ENGINE_BORROW_H
#include "CINE/ENGINE/engine.h"

class Borrowed {
  public:
    /* A name makes its life a turn of ours, after which the game must be as it was. */
    explicit Borrowed(const char *turn = NULL)
        : m_start(s_used), m_turn(turn) {
        tellWitness(true);
    }

    ~Borrowed() {
        while (s_used > m_start) {
            Note note;
            s_used -= sizeof note;
            memcpy(&note, s_stack + s_used, sizeof note);
            s_used -= note.size;
            memcpy(note.place, s_stack + s_used, note.size);
        }
        tellWitness(false);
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

    void tellWitness(bool begins) const {
        if (m_turn && s_witness)
            s_witness(m_turn, begins);
    }

    /* Only tests set it, from outside the program. */
    static void (*volatile s_witness)(const char *turn, bool begins);
    static U8 s_stack[sizeof(T_OBJET) * MAX_OBJETS * 2 + 131072];
    static size_t s_used;
    size_t m_start;
    const char *m_turn;
};

/* The projection, the camera and the light that turns with it. */
void CineBorrow_Camera(Borrowed &game);
/* What any drawing leaves behind, and the game may read later: the last point and box, the pages of texture
 * and the colour tables. A menu draws its bodies with whichever page the last pass left. */
void CineBorrow_Drawing(Borrowed &game);

#endif
