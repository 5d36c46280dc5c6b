document.getElementById("script").textContent = new URL("embed.js", location.href);

for (const type of ["ubongo:solved", "ubongo:finished"]) {
  document.addEventListener(type, ({ detail }) => {
    document.getElementById("events").append(`${type} ${JSON.stringify(detail)}\n`);
  });
}
