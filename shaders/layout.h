// What C++ and GLSL must agree on. Both languages read this file; C++ does so through engine/model/Layout.h.
// The structs are std140: members stand in falling order of alignment, and there is no vec3.
#ifndef GRAVWALL_LAYOUT
#define GRAVWALL_LAYOUT

// Uniform blocks.
#define MOTION_BINDING 0
#define DRAWING_BINDING 1

// Storage blocks. OpenGL ES 3.1 promises only four, so some numbers serve two passes.
#define PARTICLES_BINDING 0
#define CELLS_BINDING 1
#define CARRIES_BINDING 2
#define MEMORY_BINDING 3
#define PARENTS_BINDING 1
#define HOMES_BINDING 3
#define STREAKS_BINDING 1
#define EARLIER_BINDING 0

// Samplers.
#define TONE_UNIT 0
#define SOURCE_UNIT 1
#define GLOW_UNIT 2
#define WALLS_UNIT 3
#define HAZE_UNIT 4
#define AMBIENT_UNIT 5
#define SKY_UNIT 6
#define SOLID_UNIT 7
#define TINT_UNIT 8
#define EARLIER_UNIT 2

// Images.
#define OUTPUT_UNIT 0
#define SECOND_OUTPUT_UNIT 1

#define PARTICLE_GROUP 128
#define MAX_HANDS 64
#define MAX_SUNS 8
#define MAX_RIPPLES 48
#define MAX_GRIPS 32
#define MAX_HALOS 144
#define MAX_DYES 144
#define WALL_BINS 192
// For each bay. See engine/model/Bays.h.
#define SPARKS 6144

// The tone table: a column per density, a row per speed.
#define TONE_LEVELS 512
#define TONE_SPEEDS 128
#define TONE_STOPS 13
// Soft light takes its colour from two columns: a dim one, which this makes as bright as the other, and the brightest
// before the colour bleaches.
#define DIM_LEVEL 40
#define DIM_GAIN 3.0f
#define PURE_LEVEL 138
// Beside a picture in its own colours, so many rows come before the palette's. See engine/model/Tint.h.
#define INK_ROWS 16

// The sky: what a particle's home does to its light. See engine/model/Sky.h.
#define SKY_GAINS 28

// Where particles differ in light, an average one counts as this many units, and none as more than MOST_UNITS.
#define USUAL_UNITS 6
#define MOST_UNITS 63
// This is set beside the units of a home that is part of such a picture.
#define INK_FLAG 128

// Coloured by hand, a particle has a stain: the hue of the hand that last caught it, and how fresh that is. They take
// the place of these bits of its velocities across and down.
#define STAIN_BITS 6
#define STAIN_MASK 63u

// A home in the table counts the room around it in this many short sides. See engine/model/HomeTable.h.
#define HOME_ROOM_UNIT 2e-5f

// A resting picture is drawn crisply where it is denser than this.
#define CRISP_FROM 0.5f

// A particle lies this far off a solid's surface, so that rounding does not put it inside.
#define SOLID_SKIN 3e-4f
// How far a particle may go on from where it is known to be free. It then never gets half way through a stroke of 0.01.
#define SOLID_STRIDE 3e-3f
// Each stride of a step costs 1 of this, and each try at getting out at its end SOLID_TRY_COST.
#define SOLID_BUDGET 36.0f
#define SOLID_TRY_COST 12.0f
// How soon a particle that a solid holds up during a refill starts again at home, per second.
#define SOLID_RELEASE 3.0f
// The glow along its outline falls to a third in this many short sides.
#define OUTLINE_REACH 0.032f
// And its own fill, inwards.
#define FILL_REACH 0.03f

// During a refill, per second: how fast an orbit becomes round, and how fast its radius becomes that of its home.
#define ORBIT_ROUNDING_RATE 4.0f
#define ORBIT_WIDENING_RATE 0.8f
#define ORBIT_LEAST_RADIUS 1e-4f
// A sun's corona is this bright on the disc's edge, and ends at so many of the disc's radii.
#define CORONA_LIGHT 1.1f
#define CORONA_REACH 10.0f

#define EDGE_COLLIDES 0
#define EDGE_WRAPS 1
#define EDGE_RESPAWNS 2

struct EdgeRule {
    float limit; // Where the edge acts, as a fraction of the picture.
    float restitution;
    float friction;
    int action;
};

// Three rings that open from a slap. Each particle belongs to one, which sweeps it along. Lengths are in short sides.
struct Ripple {
    vec2 centre;
    float radius;   // Of the outermost ring,
    float speed;    // and how fast that grows.
    float firmness; // The share of a swept particle's velocity that it replaces in this frame.
    float spring;   // How fast a particle catches up with its ring, per second.
    float borrowed; // The share of the homes within a bay round it whose particles it fetches in this frame.
    uint key;       // Odd. It chooses which.
};

// A hand's hold on its catch. It folds that into a figure, and may then throw the figure open. A particle's depth in
// it, from 0 at the rim to 1 at the heart, is its hue by home, so that a figure sorts those colours. Angles are in
// turns.
struct Grip {
    vec2 centre;
    vec2 velocity;      // Of the figure as a whole while it is held,
    vec2 drift;         // and once it is thrown.
    float inverseReach; // Squared.
    float firmness;     // The share of a held particle's velocity that it replaces in this frame.
    float radius;       // Of the figure while it is held.
    float spring;       // How fast a particle gets to its place, per second.
    float thrownBefore; // Depths from here
    float thrown;       // to here are thrown in this frame, and greater ones are held.
    float throwSeconds; // For all depths, so that each leaves at its own moment of the frame.
    float speed;        // Of the rim.
    float angle;        // Of the first arm at the rim.
    float turn;         // Of the arms, from the rim to the heart.
    float braid;        // -1 if every other arm turns the other way, else 1.
    float arms;
    float fan;    // The share of the gap between two arms that each fills. 1 makes rings.
    float petals; // How far a fan's sides are drawn in.
    float layers; // How many rings, or very many for unbroken arms.
    float unused0;
    float unused1;
    float unused2;
};

// The suns, and one mass in their stead. Lengths are in short sides.
struct Orbits {
    vec4 suns[MAX_SUNS];    // x, y, strength, and the radius of its disc.
    vec2 centre;            // Weighted by their strengths,
    float strength;         // of which this is the sum.
    float softeningSquared; // It includes how far they lie apart.
    int sunCount;
    float unused0;
    float unused1;
    float unused2;
};

// Soft light round a point, or along a ring. Lengths are in short sides.
struct Halo {
    vec2 centre;
    float radius;
    float light;
    float hue;       // It counts only where the field is coloured by hand, and for the dial.
    float dial;      // The share of a circle round the centre that is drawn, clockwise from the top,
    float dialLight; // and how brightly.
    float unused0;
};

struct Motion {
    vec4 hands[MAX_HANDS]; // x and y in short sides, strength, and the square of the radius that it swallows.
    vec4 dyes[MAX_DYES];   // x and y in short sides, the inverse of the reach, and the hue as a stain has it.
    Halo halos[MAX_HALOS];
    Ripple ripples[MAX_RIPPLES];
    Grip grips[MAX_GRIPS];
    Orbits orbits;
    EdgeRule left;
    EdgeRule right;
    EdgeRule top;
    EdgeRule bottom;
    EdgeRule solid;   // It has no limit, and does not wrap.
    vec2 solidScale;  // The world's size that the solid was made for.
    vec2 baySize;     // In short sides.
    vec2 unused0;
    vec2 worldSize;   // In short sides.
    vec2 travel;      // Fractions of the picture crossed in one step at speed 1.
    float dt;         // Seconds in one step.
    float dragFactor; // The share of velocity that outlasts one step.
    float maxSpeed;
    float softeningSquared;
    float exponent; // Of the softened squared distance.
    float variety;
    int handCount;
    int steps;
    uint seed;
    uint firstStep; // Counts all steps so far, and may wrap.
    float elapsed;  // Seconds in this frame.
    float swirl;
    int haloCount;
    int rippleCount;
    int gripCount;
    uint homeCount;   // In the table, if there is one.
    float refillRate; // Of the spring towards home, per second.
    float release;    // The chance that a particle on a solid starts again at home in one step.
    float wallShare;  // Of the particles on a wall, which a refill leaves there.
    uint wallKey;     // Odd. It chooses which.
    int dyeCount;
    uint stainMask;   // STAIN_MASK if the frame before has left stains, else 0.
};

struct Drawing {
    ivec2 size;      // Cells, one to a pixel.
    vec2 blockScale; // From fractions of the picture to fractions of the block images, which may overhang it.
    vec2 tintScale;  // From fractions of the picture to fractions of the tint,
    vec2 tintOffset; // to which this is then added.
    int stride;      // Cells in a row of the buffers: a multiple of the block size.
    int blockSize;   // Cells along a block's side: a multiple of 4.
    uint frame;
    float particlesPerCell; // In the resting field, whose density is called 1.
    float brightness;
    float inverseSpeedRange;
    float lastElapsed;  // Seconds in the frame before; very long if there is no picture to carry on from.
    float trailSeconds; // The time constant.
    float glow;
    float smoothing;
    float aurora;
    float halo;
    float phase;       // Of the aurora's slow play, 0 to 1.
    float pixelScale;  // 1 at a short side of 1080 cells.
    float flashGuard;  // 1 or 0.
    float unitDensity; // Of one unit in a cell.
    float usualUnits;  // What an average particle adds to its cell.
    float nebula;
    float byHome;     // 1 or 0.
    float settled;    // From 0 to 1, as a picture comes to rest.
    float crispness;  // How many times over a dense pixel's own count is then believed.
    float solidLight; // Of the solid's own fill.
    float inkHues;    // The hue at which the palette begins: 0 unless there is a tint.
    float byHand;     // 1 or 0.
    float shimmer;    // The share by which a home's light swells and ebbs.
    float spread;     // How far the shades of a hand's hue reach along the palette.
    float unused0;
    float unused1;
};

#endif
