# An image of the static binary alone. In a checkout, run scripts/package first.

# This stage only makes an empty folder, for the volume to take its owner from.
FROM scratch AS folders
WORKDIR /data

FROM scratch
COPY --from=folders --chown=65532:65532 /data /data
COPY target/dist/tictactoe /bin/tictactoe
USER 65532:65532
WORKDIR /data
ENV PATH=/bin TICTACTOE_LISTEN=0.0.0.0:3000 TICTACTOE_DATABASE=/data/tictactoe.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["tictactoe", "health"]
ENTRYPOINT ["tictactoe"]
