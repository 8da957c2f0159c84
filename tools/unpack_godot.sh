#!/bin/sh
# Unpacks Godot 4 from Debian sid into a folder, and writes FOLDER/godot to start it.
# Debian's stable releases have only Godot 3. Nothing is installed, and apt's own state is not touched.
set -eu

mkdir -p "${1:?usage: tools/unpack_godot.sh FOLDER}"
cd "$1"
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
mkdir -p lists/partial cache/archives/partial no-sources root
: > status
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:?run apt-get update first} sid main" > sources.list

private_apt() {
    apt-get -qq -o Acquire::Retries=3 \
        -o Dir::Etc::sourcelist="$PWD/sources.list" -o Dir::Etc::sourceparts="$PWD/no-sources" \
        -o Dir::State::lists="$PWD/lists" -o Dir::State::status="$PWD/status" -o Dir::Cache="$PWD/cache" "$@"
}
private_apt update
private_apt install --yes --download-only --no-install-recommends godot libgl1 libglx-mesa0 libgl1-mesa-dri
for package in cache/archives/*.deb; do
    dpkg-deb --extract "$package" root
    rm "$package"
done

# It needs a newer C library than the system's, so it starts through sid's own loader.
libraries=$(dirname "$PWD"/root/usr/lib/*-linux-gnu/libc.so.6)
cat > godot <<END
#!/bin/sh
export LIBGL_DRIVERS_PATH="$libraries/dri"
exec "$libraries"/ld-linux*.so.* --library-path "$libraries:$libraries/pulseaudio" "$PWD/root/usr/bin/godot" "\$@"
END
chmod +x godot
./godot --version
