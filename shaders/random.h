// Random numbers that are the same on both engines. Both languages read this file; C++ does so through
// engine/model/Random.h. The CPU engine's vectors have a twin in random-inl.h.
#ifndef GRAVWALL_RANDOM
#define GRAVWALL_RANDOM

#ifdef __cplusplus
#define SHARED inline
#else
#define SHARED
#endif

// Xorshift and multiply by odd constants: every input bit reaches every output bit.
SHARED uint scramble(uint x) {
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

// From 0 up to, but never, 1.
SHARED float toUnit(uint bits) {
    return float(int(bits >> 8)) / 16777216.0f;
}

SHARED vec2 randomPoint(uint key) {
    return vec2(toUnit(scramble(key ^ 0x68bc21ebu)), toUnit(scramble(key ^ 0x02e5be93u)));
}

// A particle's own fixed random bits.
SHARED uint identityOf(uint index, uint seed) {
    return scramble(index + seed);
}

// The R2 sequence spreads the first n evenly for every n, so the count can change at any time.
SHARED uvec2 latticeOf(uint index, uint seed) {
    return uvec2(3242174889u, 2447445414u) * index + uvec2(seed, scramble(seed));
}

// Where a particle starts. A jitter of about the spacing of the particles so far hides its lattice.
SHARED vec2 homeOf(uint index, uint seed) {
    uvec2 lattice = latticeOf(index, seed);
    vec2 jitter = (randomPoint(identityOf(index, seed)) - 0.5f) * 2.5f * inversesqrt(float(index) + 1.0f);
    return fract(vec2(toUnit(lattice.x), toUnit(lattice.y)) + jitter);
}

#endif
