// guard.wgsl, for an effect in GLSL. The engine makes the alarm atomic.

layout(set = 3, binding = 0) readonly buffer raycade_Sliders { float raycade_sliders[128]; };
layout(set = 3, binding = 1) buffer raycade_Alarm { uint raycade_alarm; };

int raycade_turns_left = 50000;
uint raycade_culprit = 0u;
uint raycade_culprit_turns = 0u;

float raycade_slider(uint place) {
    return raycade_sliders[place];
}

void raycade_begin() {
    if (raycade_alarm != 0u) {
        raycade_turns_left = 0;
    }
}

bool raycade_turn(uint site, inout uint turns) {
    raycade_turns_left -= 1;
    bool is_spent = raycade_turns_left < 0;
    if (is_spent && site != 0u && turns > raycade_culprit_turns) {
        raycade_culprit = site;
        raycade_culprit_turns = turns;
    }
    turns += 1u;
    return is_spent;
}

void raycade_end() {
    if (raycade_turns_left < 0 && raycade_alarm == 0u) {
        raycade_alarm = raycade_culprit == 0u ? 0xffffffffu : raycade_culprit;
    }
}
