//! A game behind a real input queue, with no driver.

#![allow(dead_code, reason = "the tests of input and of menus each use a part")]

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use hoiho::prelude::*;
use hoiho::{Error, PadAxis};
use hoiho_core::assets::Assets;
use hoiho_core::base::codec::{decode, encode};
use hoiho_core::draw::Recorder;
use hoiho_core::game::Simulation;
use hoiho_core::input::{DeviceEvent, InputEvent, InputQueue, PadId, TouchPhase};
use hoiho_core::sim::{ConfigValues, Effect, Settings, Stage, StartValues};
use hoiho_draw::{Quad, Surface};

pub const PAD: PadId = PadId(10);

pub struct Rig<G> {
    game: PhantomData<G>,
    pub simulation: Simulation,
    pub queue: InputQueue,
    /// Everything that the ticks have asked for.
    pub effects: Vec<Effect>,
    /// What each tick was given.
    pub recording: Vec<Vec<InputEvent>>,
}

impl<G: Game> Rig<G> {
    pub fn new(config: Config, settings: Settings, start: impl FnOnce(&Start) -> G) -> Self {
        let stage = Arc::new(Stage { config: ConfigValues::checked(config).unwrap(), assets: Assets::default() });
        let mut queue = InputQueue::default();
        let (values, mut effects) = (StartValues { settings: settings.into(), ..Default::default() }, Vec::new());
        let simulation = Simulation::start(stage, values, start, &mut effects).unwrap();
        queue.observe(simulation.snapshot.known_input());
        Self { game: PhantomData, simulation, queue, effects, recording: Vec::new() }
    }

    pub fn game(&mut self) -> &mut G {
        self.simulation.snapshot.game_mut()
    }

    pub fn try_tick(&mut self) -> Result<(), Error> {
        let mut input = Vec::new();
        self.queue.take(Duration::ZERO, &mut input);
        self.simulation.step(&input, &mut self.effects)?;
        self.queue.observe(self.simulation.snapshot.known_input());
        self.recording.push(input);
        Ok(())
    }

    pub fn tick(&mut self) -> &G {
        self.try_tick().unwrap();
        self.game()
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| _ = self.tick());
        self
    }

    pub fn send(&mut self, event: DeviceEvent) -> &mut Self {
        self.queue.push(Duration::ZERO, event);
        self
    }

    pub fn key(&mut self, key: Key, down: bool) -> &mut Self {
        self.send(DeviceEvent::Key(key, down))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |rig, letter| rig.send(DeviceEvent::Text(letter)))
    }

    pub fn plug(&mut self, pad: PadId, plugged: bool) -> &mut Self {
        self.send(DeviceEvent::Pad(pad, plugged))
    }

    pub fn pad(&mut self, pad: PadId, button: PadButton, down: bool) -> &mut Self {
        self.send(DeviceEvent::PadButton(pad, button, down))
    }

    pub fn stick(&mut self, pad: PadId, Vec2 { x, y }: Vec2) -> &mut Self {
        self.send(DeviceEvent::PadAxis(pad, PadAxis::LeftX, x)).send(DeviceEvent::PadAxis(pad, PadAxis::LeftY, y))
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> &mut Self {
        self.send(DeviceEvent::Touch(id, phase, at))
    }

    pub fn hash(&self) -> u64 {
        self.simulation.snapshot.hash().unwrap()
    }

    /// The settings that would be stored by now, as the next start would read them.
    pub fn stored(&self) -> Option<Settings> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Settings(settings) => Some(decode(&encode(settings).unwrap()).unwrap()),
            _ => None,
        })
    }

    /// Every quad of a frame but the background's.
    pub fn quads(&self, alpha: f32) -> Vec<Quad> {
        let ConfigValues { width, height, .. } = self.simulation.stage.config;
        let mut recorder = Recorder::new(self.simulation.stage.clone());
        recorder.frame(&self.simulation.snapshot, alpha, Surface::logical(width, height), |_| {}).screen.quads[1..]
            .into()
    }

    /// The rectangle round all that a frame draws.
    pub fn drawn_area(&self) -> Option<Rect> {
        let corners = self.quads(1.0).into_iter().flat_map(|quad| quad.corners).map(|at| Rect { min: at, max: at });
        corners.reduce(|all, one| Rect { min: all.min.min(one.min), max: all.max.max(one.max) })
    }
}
