export { RoomSocket } from '../app/socket.js';
