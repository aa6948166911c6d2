//! The real window, on a virtual display of its own. `scripts/test` installs Xvfb and xdotool.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::{
    online::{
        proxy::{Fault, Proxy},
        server::Server,
        terminal::{self, Player},
    },
    stdout, words,
};

/// Ends with the test, pass or fail.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    home: tempfile::TempDir,
    _server: Running,
}

impl Desktop {
    fn new() -> Self {
        let server = Command::new("Xvfb")
            .args(words("-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset"))
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Running(server.expect("this test needs Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), home: tempfile::tempdir().unwrap(), _server: server }
    }

    fn command(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words(line)).current_dir(self.home.path()).env_remove("WAYLAND_DISPLAY");
        command.env("DISPLAY", &self.display).env("FOLKBOARD_HOME", self.home.path());
        command
    }

    fn game(&self, line: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_folkboard"), &format!("{line} --size 640x360"))
    }

    /// Starts the game and waits until it has drawn its first screen and gone to sleep.
    fn start(&self, line: &str) -> Running {
        let game = Running(self.game(line).spawn().unwrap());
        wait_for("a window", || {
            self.command("xdotool", "search --onlyvisible --name Folkboard").output().unwrap().status.success()
        });
        wait_until_asleep(&game);
        game
    }

    fn click(&self, [x, y]: [u32; 2]) {
        stdout(
            &self
                .command("xdotool", &format!("search --name Folkboard mousemove --window %1 {x} {y} click 1"))
                .output()
                .unwrap(),
        );
    }

    fn press(&self, key: &str) {
        stdout(
            &self
                .command("xdotool", &format!("search --name Folkboard windowfocus --sync key {key}"))
                .output()
                .unwrap(),
        );
    }

    fn saved_moves(&self) -> Vec<String> {
        let save = fs::read_to_string(self.home.path().join("current.folk")).unwrap_or_default();
        let movetext = save.split_once("\n\n").unwrap_or_default().1;
        movetext.split_whitespace().filter(|word| word.contains('-')).map(str::to_owned).collect()
    }
}

/// The limit only keeps a failure from hanging: without a graphics card, a frame can take seconds.
fn wait_for(what: &str, mut is_there: impl FnMut() -> bool) {
    for _ in 0..600 {
        sleep(Duration::from_millis(500));
        if is_there() {
            return;
        }
    }
    panic!("gave up waiting for {what}");
}

/// Drawing takes processor time, so a game that uses next to none for a while is asleep.
fn wait_until_asleep(game: &Running) {
    let mut ticks: Vec<u64> = Vec::new();
    wait_for("the game to sleep", || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", game.0.id())).unwrap();
        let fields: Vec<&str> = stat.split_whitespace().collect();
        assert_ne!(fields[2], "Z", "the game has exited");
        ticks.push(fields[13..15].iter().map(|field| field.parse::<u64>().unwrap()).sum());
        matches!(ticks[..], [.., earlier, _, _, _, now] if now - earlier <= 10)
    });
}

// Where things are in a 640x360 window, with the board in the 2D view.
const N1: [u32; 2] = [289, 268];
const M6: [u32; 2] = [299, 250];
const N4: [u32; 2] = [350, 268];
const M8: [u32; 2] = [340, 250];
const CONTINUE: [u32; 2] = [168, 194];

#[test]
fn a_clicked_move_and_the_reply_are_saved_and_continue_resumes_them() {
    let desktop = Desktop::new();
    let game = desktop.start("--game chinese-checkers --view 2d --seed 1");
    desktop.click(N1);
    desktop.click(M6);
    wait_for("a move and its reply", || desktop.saved_moves().len() == 2);
    let first_round = desktop.saved_moves();
    assert_eq!(first_round[0], "n1-m6");
    drop(game);

    // Reduced motion keeps the title's own board still, so that the game sleeps there too.
    fs::write(desktop.home.path().join("settings.json"), r#"{"reduced_motion": true}"#).unwrap();
    let game = desktop.start("--view 2d");
    desktop.click(CONTINUE);
    wait_until_asleep(&game);
    desktop.click(N4);
    desktop.click(M8);
    wait_for("a second round", || desktop.saved_moves().len() == 4);
    assert_eq!(desktop.saved_moves()[..3], [&first_round[0], &first_round[1], "n4-m8"]);
}

#[test]
fn the_window_plays_a_terminal_through_a_restart_of_itself_and_of_the_server() {
    let (desktop, mut server) = (Desktop::new(), Server::on_sqlite());
    let proxy = Proxy::start(&server.address, |_| Fault::None);
    let link = terminal::new_room(&proxy.address, "chinese-checkers");
    let is_in_room = |moves: &str| {
        let expected = terminal::run_json("", &format!("show chinese-checkers --moves '{moves}'"));
        terminal::run_json("", &format!("room show {link}"))["position"] == expected["position"]
    };
    let seat = terminal::run_json("", &format!("room join {link} --seat 2"));
    let mut opponent = Player::start(seat["token"].as_str().unwrap(), &link, "human");
    let game = desktop.start(&format!("{link} --view 2d"));
    // "Take a seat" has the focus, and the game starts once both seats are taken.
    desktop.press("Return");
    wait_until_asleep(&game);
    desktop.click(N1);
    desktop.click(M6);
    opponent.type_in("d1-e6");
    wait_for("a move and its reply", || is_in_room("n1-m6 d1-e6"));

    drop(game);
    let game = desktop.start(&format!("{link} --view 2d"));
    server.kill();
    wait_until_asleep(&game);
    desktop.click(N4);
    desktop.click(M8);
    wait_until_asleep(&game);
    server.start_again();
    wait_for("the move that was made offline", || is_in_room("n1-m6 d1-e6 n4-m8"));

    opponent.type_in("resign");
    assert_eq!(terminal::moves_in(&opponent.finish())[..3], ["n1-m6", "d1-e6", "n4-m8"]);
    wait_for("the game to join the library", || {
        let mut files = fs::read_dir(desktop.home.path().join("games")).into_iter().flatten().flatten();
        files.any(|file| fs::read_to_string(file.path()).is_ok_and(|record| record.contains("n4-m8")))
    });
}

#[test]
fn a_screenshot_shows_the_board_and_leaves_no_save() {
    let desktop = Desktop::new();
    stdout(&desktop.game("--game chinese-checkers --view 2d --screenshot board.png").output().unwrap());
    let [red, green, blue] = colour_around(&desktop.home.path().join("board.png"), N1);
    assert!(red > 120 && red > 3 * green / 2 && red > 3 * blue / 2, "no red marble: {red} {green} {blue}");
    assert!(desktop.saved_moves().is_empty());
}

#[test]
fn with_no_graphics_driver_it_points_to_the_terminal_game() {
    let desktop = Desktop::new();
    let no_drivers = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, desktop.home.path().join("none.json")));
    let output = desktop.game("--game two-eats-one --screenshot board.png").envs(no_drivers).output().unwrap();
    crate::assert_points_to_the_terminal(&output, "no usable graphics driver");
}

fn colour_around(png: &Path, [x, y]: [u32; 2]) -> [u32; 3] {
    use bevy::{image::ImageType, prelude::*};
    let bytes = fs::read(png).unwrap();
    let image = Image::from_buffer(&bytes, ImageType::Extension("png"), default(), true, default(), default()).unwrap();
    assert_eq!(image.size(), UVec2::new(640, 360));
    let pixels =
        (0..49).map(|index| image.get_color_at(x - 3 + index % 7, y - 3 + index / 7).unwrap().to_srgba().to_vec3());
    (pixels.sum::<Vec3>() * 255.0 / 49.0).as_uvec3().to_array()
}
