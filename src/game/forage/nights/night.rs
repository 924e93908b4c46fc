//! The rules within one night: eating, streaks, stunts, and how the chinchilla, the hunters, the
//! field and the weather act on each other. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::event::{Event, Harm, Stunt};
use super::food::{Almond, Kind, free_place, scatter_kernels};
use super::hero::{Hero, HeroEvent};
use super::hunters::{Hunt, HunterEvent, Hunters, Species};
use super::perks::{BARK_PERIOD, Perk};
use super::rules::{Forecast, RunRules};
use super::state::State;
use super::terrain::{Footing, GeyserPhase, Terrain};
use super::weather::{Sky, Weather, WeatherEvent};
use crate::game::{Digest, Input, Random, ticks};

/// Everything that starts afresh each night.
#[derive(Clone, Serialize, Deserialize)]
pub struct Night {
    pub terrain: Terrain,
    pub sky: Sky,
    pub hero: Hero,
    pub hunters: Hunters,
    pub almonds: Vec<Almond>,
    /// Ticks since it began.
    pub elapsed: u32,
    /// Almonds eaten towards the quota.
    pub belly: u32,
    /// Almonds eaten in quick succession.
    pub streak: u32,
    /// Ticks left to eat the next almond before the streak ends.
    pub streak_ticks: u32,
    /// Times that the chinchilla has been hit.
    pub hits: u32,
    /// Ticks left in which it cannot be hit again.
    pub invulnerable_ticks: u32,
    /// Ticks left in which Dust Cloud covers it.
    pub dust_ticks: u32,
    /// Ticks until Alarm Bark works again.
    bark_ticks: u32,
    /// Progress towards the next golden almond, in plain almonds.
    golden_progress: f32,
    random: Random,
}

impl Night {
    pub fn new(rules: &RunRules, forecast: Forecast) -> Self {
        let mut random = Random::new(forecast.seed);
        let mut night = Self {
            terrain: Terrain::new(forecast.field, &rules.terrain, &mut random),
            sky: Sky::new(forecast.weather, &rules.weather),
            hero: Hero::new(),
            hunters: Hunters::default(),
            almonds: Vec::new(),
            elapsed: 0,
            belly: 0,
            streak: 0,
            streak_ticks: 0,
            hits: 0,
            invulnerable_ticks: 0,
            dust_ticks: 0,
            bark_ticks: 0,
            golden_progress: 0.0,
            random,
        };
        for _ in 0..rules.food.almonds {
            night.spawn(Kind::Plain, rules);
        }
        // They are there from the start, and do not pop in.
        (night.almonds.iter_mut()).for_each(|almond| almond.age = ticks(1.0));
        night
    }

    /// Adds an almond at a free place, and returns the event for that.
    fn spawn(&mut self, kind: Kind, rules: &RunRules) -> Event {
        let hero = self.hero.position.present;
        let at = free_place(
            &self.almonds,
            hero,
            &self.terrain,
            &rules.food,
            &mut self.random,
        );
        self.almonds.push(Almond::new(kind, at));
        Event::Appeared(kind, at)
    }

    /// Whether the chinchilla is on the ground in a thicket.
    pub fn is_hidden(&self) -> bool {
        let footing = self.terrain.footing(self.hero.position.present);
        self.hero.leap.is_none() && footing == Footing::Thicket
    }

    /// Shows everything as standing still, in a tick in which it is not moved.
    pub fn stop_interpolation(&mut self) {
        self.hero.position.stop();
        self.hunters.stop_interpolation();
        (self.almonds.iter_mut()).for_each(|almond| almond.position.stop());
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add([
            self.terrain.field as u32,
            self.elapsed,
            self.belly,
            self.hits,
        ]);
        digest.add([self.streak, self.streak_ticks]);
        digest.add([self.invulnerable_ticks, self.dust_ticks, self.bark_ticks]);
        let next_random = self.random.clone().next_f32();
        digest.add([self.terrain.radius, self.golden_progress, next_random]);
        digest.add(self.terrain.features.iter().flat_map(Vec2::to_array));
        self.sky.digest(digest);
        self.hero.digest(digest);
        self.hunters.digest(digest);
        self.almonds.iter().for_each(|almond| almond.digest(digest));
    }
}

impl State {
    /// Simulates one tick of a night in progress.
    pub(super) fn tick_night(&mut self, input: Input) {
        let rules = self.rules.clone();
        self.tick_timers();
        let wind = self.night.sky.wind(&rules.weather);
        self.move_hero(input, wind, &rules);
        self.tick_geysers(&rules);
        self.move_almonds(wind, &rules);
        self.eat(&rules);
        self.tick_weather(&rules);
        self.tick_hunters(&rules);
        let plain = (self.night.almonds.iter()).filter(|almond| almond.kind == Kind::Plain);
        for _ in plain.count()..rules.food.almonds.into() {
            self.events.push(self.night.spawn(Kind::Plain, &rules));
        }
    }

    /// How far the chinchilla can see almonds.
    pub fn sight(&self) -> f32 {
        match self.night.sky.weather {
            Weather::Fog => self.rules.weather.fog_sight + self.perks.power(Perk::LongWhiskers),
            _ => f32::INFINITY,
        }
    }

    fn tick_timers(&mut self) {
        let night = &mut self.night;
        night.elapsed += 1;
        night.invulnerable_ticks = night.invulnerable_ticks.saturating_sub(1);
        night.dust_ticks = night.dust_ticks.saturating_sub(1);
        night.bark_ticks = night.bark_ticks.saturating_sub(1);
        // Nothing can be eaten from the top of a geyser, so the streak waits.
        if !night.hero.is_high() {
            night.streak_ticks = night.streak_ticks.saturating_sub(1);
        }
        if night.streak_ticks == 0 {
            self.break_streak();
        }
    }

    pub(super) fn break_streak(&mut self) {
        if self.multiplier() > 1 {
            self.events.push(Event::StreakLost);
        }
        (self.night.streak, self.night.streak_ticks) = (0, 0);
    }

    fn move_hero(&mut self, input: Input, wind: Vec2, rules: &RunRules) {
        let night = &mut self.night;
        let event = (night.hero).tick(input, wind, &night.terrain, rules, &self.perks);
        self.events.extend(event.map(Event::Hero));
        if night.hero.leap.is_some() && self.perks.has(Perk::DustCloud) {
            night.dust_ticks = ticks(self.perks.power(Perk::DustCloud)) + 1;
        }
        if event == Some(HeroEvent::Landed) {
            let (centre, radius) = (self.hero_at(), self.perks.power(Perk::Thump));
            let stunned = self.night.hunters.stun(centre, radius, rules.hunters.stun);
            self.events
                .extend(stunned.iter().copied().map(Event::Stunned));
            if !stunned.is_empty() {
                self.score_stunt(Stunt::Stun);
            }
        }
    }

    fn tick_geysers(&mut self, rules: &RunRules) {
        let geysers = (self.night.terrain).geysers(&rules.terrain, self.night.elapsed);
        let erupting = geysers.filter_map(|(at, phase)| match phase {
            GeyserPhase::Erupting(progress) => Some((at, progress)),
            _ => None,
        });
        for (at, progress) in erupting.collect::<Vec<_>>() {
            let night = &mut self.night;
            if progress == 0.0 {
                let count = rules.terrain.geyser_kernels;
                scatter_kernels(
                    &mut night.almonds,
                    at,
                    count,
                    &rules.food,
                    &mut night.random,
                );
                self.events.push(Event::Erupted(at));
            }
            let radius = night.terrain.radius;
            let stunned = night.hunters.stun(at, 2.0 * radius, rules.hunters.stun);
            self.events.extend(stunned.into_iter().map(Event::Stunned));
            if !night.hero.is_high() && night.hero.position.present.distance(at) < radius {
                night.hero.launch(rules.terrain.geyser_flight);
                self.score_stunt(Stunt::GeyserRide);
            }
        }
    }

    fn move_almonds(&mut self, wind: Vec2, rules: &RunRules) {
        let (hero, mouth) = (self.hero_at(), self.night.hero.pickup_area());
        let pull_range = self.perks.power(Perk::LongWhiskers);
        let Night {
            almonds, terrain, ..
        } = &mut self.night;
        almonds.retain_mut(|almond| {
            let at = almond.position.present;
            let mut drift = wind;
            if almond.is_edible() && mouth.distance_to(at) < pull_range {
                drift += (hero - at).normalize_or_zero() * rules.food.pull_speed;
            }
            almond.tick(drift, terrain);
            let has_expired = almond.ticks_left(&rules.food) == 0;
            (self.events).extend(has_expired.then_some(Event::Expired(almond.kind, at)));
            !has_expired
        });
    }

    /// Eats one almond that the chinchilla touches.
    fn eat(&mut self, rules: &RunRules) {
        let night = &mut self.night;
        let mouth = night.hero.pickup_area();
        let is_touched =
            |almond: &Almond| almond.is_edible() && mouth.contains(almond.position.present);
        let touched = night.almonds.iter().position(is_touched);
        let Some(index) = touched.filter(|_| !night.hero.is_high()) else {
            return;
        };
        let Almond { kind, position, .. } = night.almonds.remove(index);
        let at = position.present;
        let is_daring = (night.hunters.near(at, rules.score.daring_distance, rules)).is_some();
        let (points, food) = match kind {
            Kind::Plain => (rules.score.almond_points, 1),
            Kind::Kernel => (rules.score.kernel_points, 1),
            Kind::Golden => (rules.score.golden_points, rules.food.golden_food),
        };
        self.eaten += 1;
        self.lengthen_streak();
        let factor = self.multiplier() * (1 + u32::from(is_daring));
        let points = self.award(f32::from(points) * factor as f32);
        self.events.push(Event::Ate {
            at,
            kind,
            points,
            is_daring,
        });
        self.feed(food.into());
        match kind {
            Kind::Plain => self.open_shell(at, rules),
            Kind::Golden if self.perks.has(Perk::AlarmBark) && self.night.bark_ticks == 0 => {
                self.night.bark_ticks = ticks(BARK_PERIOD * self.perks.power(Perk::AlarmBark));
                self.night.hunters.scare(self.perks.power(Perk::AlarmBark));
                self.events.push(Event::Barked);
            }
            _ => {}
        }
    }

    /// After a plain almond: perhaps scatters kernels, and perhaps adds a golden almond.
    fn open_shell(&mut self, at: Vec2, rules: &RunRules) {
        let (night, food) = (&mut self.night, &rules.food);
        if night.random.next_f32() < self.perks.power(Perk::SplitShells) {
            scatter_kernels(
                &mut night.almonds,
                at,
                food.split_kernels,
                food,
                &mut night.random,
            );
        }
        night.golden_progress += 1.0 + self.perks.power(Perk::GoldNose);
        if night.golden_progress >= food.golden_every {
            night.golden_progress %= food.golden_every;
            self.events.push(night.spawn(Kind::Golden, rules));
        }
    }

    fn lengthen_streak(&mut self) {
        let before = self.multiplier();
        self.night.streak += 1;
        self.night.streak_ticks = self.streak_window();
        self.best_streak = self.best_streak.max(self.night.streak);
        if self.multiplier() > before {
            self.events.push(Event::MultiplierRose);
        }
    }

    fn feed(&mut self, food: u32) {
        let before = self.night.belly;
        self.night.belly += food;
        let marks = [
            (self.plan().quota.into(), Event::Fed),
            (self.feast(), Event::Feasted),
        ];
        for (mark, event) in marks {
            if before < mark && mark <= self.night.belly {
                self.events.push(event);
            }
        }
    }

    fn score_stunt(&mut self, stunt: Stunt) {
        let daredevil = self.perks.power(Perk::Daredevil);
        // A stunt takes time, which must not cost the streak.
        self.night.streak_ticks = self.streak_window();
        let points = f32::from(self.rules.score.stunt_points) * self.multiplier() as f32;
        let points = self.award(points * (1.0 + daredevil));
        self.events.push(Event::Stunt(stunt, points));
        self.feed(daredevil as u32);
    }

    /// Resolves an attack that has reached the chinchilla's place. A leap clears what is on the
    /// ground, and scores once for it. Dust Cloud and a geyser's throw clear everything.
    fn resolve_attack(&mut self, harm: Harm) {
        let night = &mut self.night;
        if night.invulnerable_ticks > 0 {
            return;
        }
        let is_from_ground = matches!(harm, Harm::Hunter(Species::Fox | Species::Snake));
        let is_covered = night.dust_ticks > 0;
        match &mut night.hero.leap {
            Some(leap) if is_from_ground || is_covered || leap.is_high => {
                if !std::mem::replace(&mut leap.has_vaulted, true) {
                    self.score_stunt(Stunt::Vault);
                }
            }
            _ if is_covered => {}
            _ => self.harm(harm),
        }
    }

    fn tick_weather(&mut self, rules: &RunRules) {
        let (hero, night) = (self.hero_at(), &mut self.night);
        let event = (night.sky).tick(&rules.weather, &night.terrain, hero, &mut night.random);
        self.events.extend(event.map(Event::Weather));
        if let Some(WeatherEvent::BoltStruck(at)) = event {
            let reach = rules.weather.bolt_reach;
            let stunned = night.hunters.stun(at, reach, rules.hunters.stun);
            self.events.extend(stunned.into_iter().map(Event::Stunned));
            night.almonds.push(Almond::new(Kind::Golden, at));
            if at.distance(hero) < reach {
                self.resolve_attack(Harm::Lightning);
            }
        }
    }

    fn tick_hunters(&mut self, rules: &RunRules) {
        let slowness = 1.0 + self.perks.power(Perk::KeenEars);
        let (wanted, pace) = (self.hunters_of(self.index), self.plan().pace / slowness);
        let (prey, is_hidden) = (self.hero_at(), self.night.is_hidden());
        let night = &mut self.night;
        let hunt = Hunt {
            rules,
            terrain: &night.terrain,
            prey,
            prey_velocity: night.hero.velocity,
            is_hidden,
            pace,
            warning_scale: slowness,
        };
        let arrival = (night.hunters).admit(&hunt, wanted, night.elapsed, &mut night.random);
        let mut events = (night.hunters).tick(&hunt, &mut night.almonds, &mut night.random);
        events.extend(arrival.map(|(species, at)| (species, HunterEvent::Arrived, at)));
        for (species, event, at) in events {
            self.events.push(Event::Hunter(species, event, at));
            match event {
                HunterEvent::Struck => self.resolve_attack(Harm::Hunter(species)),
                HunterEvent::NearMiss if self.night.invulnerable_ticks == 0 => {
                    self.score_stunt(Stunt::NearMiss);
                }
                _ => {}
            }
        }
        if let Some(species) = self.night.hunters.near(prey, rules.hero.radius, rules) {
            self.resolve_attack(Harm::Hunter(species));
        }
    }
}
