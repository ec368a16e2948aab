import CHarfBuzz

extension Typesetter {
    /// How many faces a font file declares, a variable font's named instances among them; 0 if it is not a font.
    ///
    /// Faces can share their tables, so a small file can declare very many. Counting stops once it is past `limit`.
    package static func faceCount(in file: [UInt8], upTo limit: Int) -> Int {
        file.withUnsafeBytes { bytes in
            let blob = hb_blob_create(
                bytes.baseAddress?.assumingMemoryBound(to: CChar.self), UInt32(clamping: bytes.count),
                HB_MEMORY_MODE_READONLY, nil, nil)
            defer { hb_blob_destroy(blob) }
            let faces = hb_face_count(blob)
            var count = Int(faces)
            for index in 0..<faces {
                guard count <= limit else { break }
                let face = hb_face_create(blob, index)
                count += Int(hb_ot_var_get_named_instance_count(face))
                hb_face_destroy(face)
            }
            return count
        }
    }
}
