//! A proxy that reads WebSocket frames, so that it can cut, delay and repeat whole messages.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::server::Address;

/// The first byte of a text frame that is a whole message.
const TEXT_FRAME: u8 = 0x81;

pub enum Fault {
    None,
    Delay(Duration),
    Repeat,
    /// Passes on half of the frame, and closes the connection.
    Cut,
}

/// Chooses each message's fault from its text.
type Policy = Arc<Mutex<dyn FnMut(&str) -> Fault + Send>>;

pub struct Proxy {
    pub address: Address,
    is_stopping: Arc<AtomicBool>,
}

impl Proxy {
    /// Its own address stays the same when the server restarts.
    pub fn start(server: &Address, policy: impl FnMut(&str) -> Fault + Send + 'static) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let proxy =
            Self { address: Address::of_port(listener.local_addr().unwrap().port()), is_stopping: Arc::default() };
        let (server, is_stopping) = (server.clone(), proxy.is_stopping.clone());
        let policy: Policy = Arc::new(Mutex::new(policy));
        thread::spawn(move || {
            for client in listener.incoming().flatten().take_while(|_| !is_stopping.load(Relaxed)) {
                let Some(server) = server.connect() else { continue };
                client.set_nodelay(true).unwrap();
                for (from, to) in [(&client, &server), (&server, &client)] {
                    let (from, to, policy) = (from.try_clone().unwrap(), to.try_clone().unwrap(), policy.clone());
                    thread::spawn(move || {
                        // However the relay ends, both sides must see the connection close.
                        let _ = relay(&from, &to, &policy);
                        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
                    });
                }
            }
        });
        proxy
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.is_stopping.store(true, Relaxed);
        // This wakes the thread that waits for a connection.
        self.address.connect();
    }
}

fn relay(from: &TcpStream, mut to: &TcpStream, policy: &Policy) -> io::Result<()> {
    let (mut from, mut handshake) = (BufReader::new(from), String::new());
    while !handshake.ends_with("\r\n\r\n") && from.read_line(&mut handshake)? > 0 {}
    to.write_all(handshake.as_bytes())?;
    loop {
        let (frame, text) = read_frame(&mut from)?;
        let fault = if frame[0] == TEXT_FRAME { policy.lock().unwrap()(&text) } else { Fault::None };
        match fault {
            Fault::None => {}
            Fault::Delay(time) => thread::sleep(time),
            Fault::Repeat => to.write_all(&frame)?,
            Fault::Cut => return to.write_all(&frame[..frame.len() / 2]),
        }
        to.write_all(&frame)?;
    }
}

/// A frame's bytes, and its payload as text. RFC 6455, section 5.2, gives the layout.
fn read_frame(from: &mut impl Read) -> io::Result<(Vec<u8>, String)> {
    let mut frame = Vec::new();
    let mut take = |count: usize| {
        let mut bytes = vec![0; count];
        from.read_exact(&mut bytes)?;
        frame.extend(&bytes);
        io::Result::Ok(bytes)
    };
    let number = |bytes: Vec<u8>| bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
    let mask_and_length = take(2)?[1];
    let length = match mask_and_length & 0x7f {
        126 => number(take(2)?),
        127 => number(take(8)?),
        short => short.into(),
    };
    let mask = if mask_and_length & 0x80 == 0 { vec![0] } else { take(4)? };
    let payload: Vec<u8> = take(length)?.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask).collect();
    Ok((frame, String::from_utf8_lossy(&payload).into_owned()))
}
