//! A playback stream on a PulseAudio or PipeWire server, spoken to directly, so that no library is needed.
//!
//! The server keeps the time: it asks for bytes, and exactly those are mixed. It also moves the stream when a headset
//! is plugged in or out.

use std::ffi::CString;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, CommandTag, CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props,
    ProtocolError, SampleFormat, SampleSpec, TagStructRead, TagStructReader, TagStructWrite, TagStructWriter,
};

use super::Job;
use super::pulse_places::{self, Server};

/// From the mixer to the sink's output, in milliseconds.
const LATENCY: u32 = 25;
/// How much the server asks for at a time, in milliseconds.
const PERIOD: u32 = 5;
const USUAL_RATE: u32 = 48_000;
const FRAME_BYTES: usize = 8;
const COOKIE_BYTES: usize = 256;
/// The channel of every message that is not sound.
const CONTROL: u32 = u32::MAX;
const LONGEST_MESSAGE: u32 = 1 << 20;
/// How long a server may say nothing before it is connected to anew.
const TIMEOUT: Duration = Duration::from_secs(5);

trait Socket: Read + Write {}

impl<T: Read + Write> Socket for T {}

struct Connection {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
    message: Vec<u8>,
}

pub struct Stream {
    connection: Connection,
    granted: CreatePlaybackStreamReply,
}

impl Stream {
    pub fn open(title: &str) -> Result<Self, String> {
        let mut first_failure = None;
        for server in pulse_places::servers(&|name| std::env::var_os(name)) {
            // A buffer is asked for in bytes, so a sink with another rate takes a second try.
            let opened =
                Self::open_at(&server, title, None).and_then(|stream| match stream.granted.sample_spec.sample_rate {
                    USUAL_RATE => Ok(stream),
                    rate => Self::open_at(&server, title, Some(rate)),
                });
            match opened {
                Ok(stream) => return Ok(stream),
                Err(cause) => first_failure.get_or_insert_with(|| {
                    format!("PipeWire or PulseAudio cannot be used at {server} ({})", describe(&cause))
                }),
            };
        }
        Err(first_failure.unwrap_or_default())
    }

    /// With no rate, it takes the sink's.
    fn open_at(server: &Server, title: &str, rate: Option<u32>) -> Result<Self, ProtocolError> {
        let socket = BufReader::new(connect(server)?);
        let mut connection = Connection { socket, version: protocol::MAX_VERSION, message: Vec::new() };
        let hello =
            AuthParams { version: connection.version, supports_shm: false, supports_memfd: false, cookie: cookie() };
        let welcome: AuthReply = connection.ask(CommandTag::Auth, hello)?;
        connection.version = connection.version.min(welcome.version);

        let (mut names, title) = (Props::new(), CString::new(title.replace('\0', "")).unwrap_or_default());
        names.set(Prop::ApplicationName, &title);
        names.set(Prop::MediaName, &title);
        names.set(Prop::MediaRole, c"game");
        let _: protocol::SetClientNameReply = connection.ask(CommandTag::SetClientName, &names)?;

        let sample_rate = rate.unwrap_or(USUAL_RATE);
        let bytes = |milliseconds: u32| sample_rate / 1000 * milliseconds * FRAME_BYTES as u32;
        let (target_length, minimum_request_length) = (bytes(LATENCY), bytes(PERIOD));
        let wish = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate },
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr { target_length, minimum_request_length, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, fix_rate: rate.is_none(), ..StreamFlags::default() },
            props: names,
            ..PlaybackStreamParams::default()
        };
        Ok(Self { granted: connection.ask(CommandTag::CreatePlaybackStream, wish)?, connection })
    }

    pub fn play(mut self, job: &Job) -> Result<(), String> {
        self.answer_requests(job).map_err(|cause| format!("the sound server was lost ({})", describe(&cause)))
    }

    fn answer_requests(&mut self, job: &Job) -> Result<(), ProtocolError> {
        let (mut samples, mut bytes, mut packet) = ([0.0; 2048], Vec::new(), Vec::new());
        let mut owed = self.granted.requested_bytes as usize;
        while job.is_wanted() {
            let frames = (owed / FRAME_BYTES).min(samples.len() / 2);
            if frames == 0 {
                owed += self.connection.next_request()? as usize;
                continue;
            }
            job.speaker.mix(&mut samples[..frames * 2], self.granted.sample_spec.sample_rate);
            bytes.clear();
            bytes.extend(samples[..frames * 2].iter().flat_map(|sample| sample.to_le_bytes()));
            packet.clear();
            protocol::write_memblock(&mut packet, self.granted.channel, &bytes, 0)?;
            self.connection.socket.get_mut().write_all(&packet)?;
            owed -= bytes.len();
        }
        Ok(())
    }
}

// The crate's `Command` would bring the code for every command into each game, so only its parts are used.
impl Connection {
    fn ask<R: TagStructRead>(&mut self, command: CommandTag, content: impl TagStructWrite) -> Result<R, ProtocolError> {
        let (mut message, mut packet) = (Vec::new(), Vec::new());
        let mut writer = TagStructWriter::new(&mut message, self.version);
        writer.write_u32(command as u32)?;
        // There is one question at a time, so its number does not matter.
        writer.write_u32(0)?;
        writer.write(content)?;
        protocol::write_memblock(&mut packet, CONTROL, &message, 0)?;
        self.socket.get_mut().write_all(&packet)?;
        self.wait_for(CommandTag::Reply, |reply| reply.read())
    }

    /// How many more bytes the server wants.
    fn next_request(&mut self) -> Result<u32, ProtocolError> {
        self.wait_for(CommandTag::Request, |request| request.read_u32().and_then(|_stream| request.read_u32()))
    }

    fn wait_for<T>(
        &mut self,
        wanted: CommandTag,
        read: impl FnOnce(&mut TagStructReader) -> Result<T, ProtocolError>,
    ) -> Result<T, ProtocolError> {
        loop {
            let descriptor = protocol::read_descriptor(&mut self.socket)?;
            if descriptor.length > LONGEST_MESSAGE || descriptor.channel != CONTROL {
                return Err(io::Error::other("it does not answer as a sound server does").into());
            }
            self.message.resize(descriptor.length as usize, 0);
            self.socket.read_exact(&mut self.message)?;
            let mut message = &self.message[..];
            let mut reader = TagStructReader::new(&mut message, self.version);
            let (command, _number) = (reader.read_u32()?, reader.read_u32()?);
            if command == wanted as u32 {
                return read(&mut reader);
            } else if command == CommandTag::Error as u32 {
                return Err(ProtocolError::ServerError(reader.read_enum()?));
            } else if command == CommandTag::PlaybackStreamKilled as u32 {
                return Err(io::Error::other("its output is gone").into());
            }
        }
    }
}

fn connect(server: &Server) -> io::Result<Box<dyn Socket>> {
    match server {
        Server::Socket(path) => {
            let socket = UnixStream::connect(path)?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            Ok(Box::new(socket))
        }
        Server::Network(address) => {
            let mut socket = Err(io::ErrorKind::AddrNotAvailable.into());
            for address in address.to_socket_addrs()? {
                socket = socket.or_else(|_| TcpStream::connect_timeout(&address, TIMEOUT));
            }
            let socket = socket?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            socket.set_nodelay(true)?;
            Ok(Box::new(socket))
        }
    }
}

/// A server that trusts the user takes any cookie of the right length.
fn cookie() -> Vec<u8> {
    let read = |path| {
        let mut cookie = vec![0; COOKIE_BYTES];
        File::open(path).and_then(|mut file| file.read_exact(&mut cookie)).ok().map(|()| cookie)
    };
    pulse_places::cookies(&|name| std::env::var_os(name)).find_map(read).unwrap_or_else(|| vec![0; COOKIE_BYTES])
}

fn describe(cause: &ProtocolError) -> String {
    match cause {
        ProtocolError::Io(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => "it hung up".to_owned(),
        ProtocolError::Io(cause) if cause.kind() == io::ErrorKind::WouldBlock => "it does not answer".to_owned(),
        ProtocolError::Io(cause) => cause.to_string(),
        cause => cause.to_string(),
    }
}
