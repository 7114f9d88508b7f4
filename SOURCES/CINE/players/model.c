#include "CINE/players/model.h"

#include "CINE/fixed.h"
#include "CINE/pose.h"

/* The header has a count and an offset for each list. */
enum {
    GROUPS_AT = 32,
    POINTS_AT = 40,
    FACES_AT = 64,
    LINES_AT = 72, /* the lines follow the faces */
    SPHERES_AT = 80,
    TEXTURES_AT = 88,
    HEADER_SIZE = 96,
    RECORD_SIZE = 8, /* of a group, a point, a line and a sphere */
    TEXTURE_SIZE = 4,
    MOST_GROUPS = 64
};

/* Faces come in runs, each after a head that gives its kind, its flags and its length. */
enum {
    RUN_HEAD = 8,
    FIRST_TEXTURED_KIND = 8,
    IS_MIRRORED = 0x40,
    HAS_FOUR_CORNERS = 0x80,
    FACE_COLOUR_AT = 8,
    FACE_UVS_AT = 12
};

typedef struct {
    size_t at, count;
} List;

typedef struct {
    const uint8_t *bytes;
    List points, textures;
    CinePoint pivots[MOST_GROUPS]; /* a point counts from its group's */
    void (*visit)(void *user, const ModelPart *part);
    void *user;
} Reader;

static uint32_t read_word(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static size_t read_long(const uint8_t *bytes) {
    return read_word(bytes) | read_word(bytes + 2) << 16;
}

static List read_list(const uint8_t *model, size_t size, size_t header_at, size_t record_size) {
    const size_t count = read_long(model + header_at), at = read_long(model + header_at + 4);
    const size_t room = at >= HEADER_SIZE && at <= size ? (size - at) / record_size : 0;
    return (List){at, count < room ? count : room};
}

/* ---- Areas ---- */

static int32_t add_offset(int32_t pivot, const uint8_t *offset) {
    return Fixed_Clamp(pivot + (int16_t)read_word(offset), INT16_MIN / 2, INT16_MAX / 2);
}

/* `number` is where the model has the point's number. */
static CinePoint read_point(const Reader *reader, const uint8_t *number) {
    if (read_word(number) >= reader->points.count)
        return (CinePoint){0, 0, 0};
    const uint8_t *point = reader->bytes + reader->points.at + (size_t)read_word(number) * RECORD_SIZE;
    const CinePoint pivot = reader->pivots[read_word(point + 6) % MOST_GROUPS];
    return (CinePoint){add_offset(pivot.x, point), add_offset(pivot.y, point + 2),
                       add_offset(pivot.z, point + 4)};
}

/* A group's parent comes before it. */
static void read_pivots(Reader *reader, List groups) {
    for (size_t i = 1; i < groups.count && i < MOST_GROUPS; i++)
        reader->pivots[i] = read_point(reader, reader->bytes + groups.at + i * RECORD_SIZE + 2);
}

/* Half the cross product of the diagonals. A triangle's last corner counts twice. */
static uint32_t face_area(const Reader *reader, const uint8_t *face, bool has_four_corners) {
    const CinePoint a = read_point(reader, face), b = read_point(reader, face + 2),
                    c = read_point(reader, face + 4), d = has_four_corners ? read_point(reader, face + 6) : c;
    const int64_t u[3] = {c.x - a.x, c.y - a.y, c.z - a.z}, v[3] = {d.x - b.x, d.y - b.y, d.z - b.z};
    uint64_t square = 0;
    for (int i = 0; i < 3; i++) {
        const int64_t side = (u[i] * v[(i + 1) % 3] - u[(i + 1) % 3] * v[i]) / 2;
        square += (uint64_t)(side * side);
    }
    return Fixed_Sqrt(square);
}

/* ---- Parts ---- */

/* Over the first three corners. A mirror may show any part of its texture. */
static void sample_texture(const Reader *reader, const uint8_t *face, uint8_t flags, ModelPart *part) {
    static const uint8_t WHOLE[12] = {0, 0, 0, 0, 255, 255, 0, 0, 255, 255, 255, 255};
    static const uint32_t FIFTEENTHS[MODEL_SAMPLES][3] = {
        {11, 2, 2},
        {2, 11, 2},
        {2, 2, 11},
        {8, 5, 2},
        {8, 2, 5},
        {5, 8, 2},
        {2, 8, 5},
        {5, 2, 8},
        {2, 5, 8},
        {5, 5, 5},
    };
    const uint8_t *uvs = flags & IS_MIRRORED ? WHOLE : face + FACE_UVS_AT;
    const size_t number =
        read_word(face + (!(flags & HAS_FOUR_CORNERS) ? 6 : (flags & IS_MIRRORED ? 14 : 28)));
    if (number >= reader->textures.count)
        return;
    const uint8_t *texture = reader->bytes + reader->textures.at + number * TEXTURE_SIZE;
    for (int i = 0; i < MODEL_SAMPLES; i++) {
        uint32_t u = 0, v = 0;
        for (size_t corner = 0; corner < 3; corner++) {
            u += FIFTEENTHS[i][corner] * read_word(uvs + corner * 4);
            v += FIFTEENTHS[i][corner] * read_word(uvs + corner * 4 + 2);
        }
        const uint32_t within = ((v / 15 & 0xFF00) | u / 15 >> 8) & read_word(texture + 2);
        part->texels[i] = (uint16_t)(read_word(texture) + within);
    }
}

static size_t face_size(const uint8_t *run) {
    if (run[1] & IS_MIRRORED)
        return 16;
    if (run[0] >= FIRST_TEXTURED_KIND)
        return run[1] & HAS_FOUR_CORNERS ? 32 : 24;
    return 12;
}

static void visit_face(const Reader *reader, const uint8_t *run, size_t at) {
    ModelPart part = {.area = face_area(reader, reader->bytes + at, (run[1] & HAS_FOUR_CORNERS) != 0),
                      .is_textured = (run[1] & IS_MIRRORED) || run[0] >= FIRST_TEXTURED_KIND,
                      .colour_at = at + FACE_COLOUR_AT};
    if (part.is_textured)
        sample_texture(reader, reader->bytes + at, run[1], &part);
    reader->visit(reader->user, &part);
}

static void visit_faces(const Reader *reader, size_t size) {
    const size_t lines = read_long(reader->bytes + LINES_AT + 4), end = lines < size ? lines : size;
    size_t at = read_long(reader->bytes + FACES_AT + 4);
    while (at >= HEADER_SIZE && at < end && end - at >= RUN_HEAD) {
        const uint8_t *run = reader->bytes + at;
        at += RUN_HEAD;
        for (size_t count = read_word(run + 2); count > 0; count--, at += face_size(run)) {
            if (end - at < face_size(run))
                return;
            visit_face(reader, run, at);
        }
    }
}

/* Each has a kind, a colour and a point, and then a second point or a radius. */
static void visit_lines_or_spheres(const Reader *reader, List list, bool are_spheres) {
    enum {
        LARGEST_RADIUS = 16384
    };
    for (size_t at = list.at; at < list.at + list.count * RECORD_SIZE; at += RECORD_SIZE) {
        const uint32_t radius = (uint32_t)Fixed_Clamp(read_word(reader->bytes + at + 6), 0, LARGEST_RADIUS);
        const ModelPart part = {.area = are_spheres ? 12 * radius * radius : 1, .colour_at = at + 2};
        reader->visit(reader->user, &part);
    }
}

void Model_VisitParts(const uint8_t *model, size_t size, void (*visit)(void *user, const ModelPart *part),
                      void *user) {
    if (size < HEADER_SIZE)
        return;
    Reader reader = {.bytes = model,
                     .points = read_list(model, size, POINTS_AT, RECORD_SIZE),
                     .textures = read_list(model, size, TEXTURES_AT, TEXTURE_SIZE),
                     .visit = visit,
                     .user = user};
    read_pivots(&reader, read_list(model, size, GROUPS_AT, RECORD_SIZE));
    visit_faces(&reader, size);
    visit_lines_or_spheres(&reader, read_list(model, size, LINES_AT, RECORD_SIZE), false);
    visit_lines_or_spheres(&reader, read_list(model, size, SPHERES_AT, RECORD_SIZE), true);
}
