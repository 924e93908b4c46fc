// The hooks give 100 times the colour, which only light above 1 can carry here.
const DIMMING = 0.01;
